package dev.triptych.io.loop;

/**
 * Decides whether an idle loop polls for a moment before it sleeps. A reply that comes within that moment costs less
 * than sleeping and being woken. After a spin that finds nothing, ever more sleeps pass before the next try. For the
 * loop's owner alone.
 */
final class Spin {
    static final long NANOS = 25_000;

    private static final int LONGEST_PAUSE = 512;

    private int pause = 8;
    private int sleepsLeft = pause;

    boolean isWorthTrying() {
        if (sleepsLeft == 0) {
            return true;
        }
        sleepsLeft--;
        return false;
    }

    /** One success among failures shortens the pause only a little. */
    void note(boolean foundWork) {
        if (foundWork) {
            pause -= (pause + 7) / 8;
        } else {
            sleepsLeft = pause;
            pause = Math.min(LONGEST_PAUSE, pause * 2 + 1);
        }
    }
}
