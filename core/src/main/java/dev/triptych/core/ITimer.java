package dev.triptych.core;

import java.time.Duration;

/**
 * A timer made by a {@link TimeProvider}.
 *
 * <p><b>Thread:</b> callable from any thread. A callback that was already due may still run after either call.
 */
public interface ITimer extends Scope {
    /**
     * Restarts the timer. Returns false if it is closed.
     *
     * @param dueTime the time to the next tick, or {@link Timeout#INFINITE} to stop
     * @param period the time between later ticks; zero or {@link Timeout#INFINITE} for none
     */
    boolean change(Duration dueTime, Duration period);

    /** Stops the timer for good and unlinks it from its clock. */
    @Override
    void close();
}
