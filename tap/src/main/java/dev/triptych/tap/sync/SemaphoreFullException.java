package dev.triptych.tap.sync;

/** A semaphore was released more often than it was acquired. Its count is unchanged. */
public final class SemaphoreFullException extends RuntimeException {
    private static final long serialVersionUID = 1;

    SemaphoreFullException(int maxCount) {
        super("Releasing would take the semaphore past its maximum of " + maxCount
                + ". Release only after a wait that succeeded.");
    }
}
