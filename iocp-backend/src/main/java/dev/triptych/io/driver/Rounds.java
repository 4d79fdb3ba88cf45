package dev.triptych.io.driver;

import org.jspecify.annotations.Nullable;

/**
 * Numbers a reaper's rounds, so that a socket can tell that it was emptied microseconds ago. Reading it again then would
 * be a third system call for each request and reply. The fields are read without synchronization, since a stale value
 * costs only that call.
 */
public final class Rounds {
    public static final int NONE = -1;

    private @Nullable Thread reapingThread;
    private int round;

    public void next() {
        reapingThread = Thread.currentThread();
        round = (round + 1) & Integer.MAX_VALUE;
    }

    /** This round if a read that it finished has emptied its socket, and otherwise {@link #NONE}. */
    public int ifEmptiedBy(Request read) {
        return read.count() > 0 && read.buffer().hasRemaining() ? round : NONE;
    }

    public boolean isReapingThread() {
        return Thread.currentThread().equals(reapingThread);
    }

    /** Whether the caller is running the callbacks of that round. */
    public boolean isServing(int someRound) {
        return someRound == round && isReapingThread();
    }
}
