package dev.triptych.core;

/**
 * A callback registered on a {@link CancellationToken}. Close it when the work it would cancel is over, so that a
 * long-lived token does not keep it.
 */
public interface CancellationTokenRegistration extends Scope {
    /** Removes the callback without waiting. Returns true if this call kept it from running. */
    boolean unregister();

    /** Removes the callback. If it is running on another thread, waits until it has finished. */
    @Override
    void close();
}
