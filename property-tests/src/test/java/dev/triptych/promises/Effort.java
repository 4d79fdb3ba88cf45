package dev.triptych.promises;

/** How long the seeded tests run, and from what seed. The build sets both, and {@code -Pdeep} changes them. */
public final class Effort {
    public static final long SEED = Long.getLong("seed", 20270102);

    private Effort() {}

    public static int times(int quickSize) {
        return quickSize * Integer.getInteger("effort", 1);
    }
}
