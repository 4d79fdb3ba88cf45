package dev.triptych.core;

/** A {@link WaitHandle} that is signaled by {@link #set}. */
public abstract sealed class EventWaitHandle extends WaitHandle permits ManualResetEvent, AutoResetEvent {
    /** Guarded by {@link WaitHandle#LOCK}. */
    private boolean signaled;

    EventWaitHandle(boolean signaled) {
        this.signaled = signaled;
    }

    public final void set() {
        synchronized (LOCK) {
            signaled = true;
            releaseWaiters();
        }
    }

    public final void reset() {
        synchronized (LOCK) {
            signaled = false;
        }
    }

    @Override
    protected final boolean isSignaled() {
        return signaled;
    }
}
