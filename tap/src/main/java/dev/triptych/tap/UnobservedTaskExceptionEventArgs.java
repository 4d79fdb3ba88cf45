package dev.triptych.tap;

import dev.triptych.core.AggregateException;

/** A fault that nobody looked at before it was collected. */
public final class UnobservedTaskExceptionEventArgs {
    private final AggregateException exception;
    private boolean observed;

    UnobservedTaskExceptionEventArgs(AggregateException exception) {
        this.exception = exception;
    }

    public AggregateException exception() {
        return exception;
    }

    public boolean isObserved() {
        return observed;
    }

    /** Keeps the fault out of the log. */
    public void setObserved() {
        observed = true;
    }
}
