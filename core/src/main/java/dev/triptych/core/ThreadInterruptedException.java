package dev.triptych.core;

/**
 * A thread was interrupted while it waited. Its interrupt status stays set. What it waited for is unaffected: the
 * operation goes on, still owns its buffer, and can be waited for again.
 */
public class ThreadInterruptedException extends RuntimeException {
    private static final long serialVersionUID = 1;

    public ThreadInterruptedException() {
        super("The thread was interrupted while it waited. The operation goes on: cancel it through its token, or"
                + " clear the interrupt and wait again.");
    }

    /** Throws if the calling thread's interrupt status is set. */
    public static void throwIfInterrupted() {
        if (Thread.currentThread().isInterrupted()) {
            throw new ThreadInterruptedException();
        }
    }
}
