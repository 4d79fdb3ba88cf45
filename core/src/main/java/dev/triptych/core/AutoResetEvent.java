package dev.triptych.core;

/** An event that lets one waiter through, the oldest, each time it is set. */
public final class AutoResetEvent extends EventWaitHandle {
    public AutoResetEvent(boolean initiallySet) {
        super(initiallySet);
    }

    @Override
    protected void onAcquired() {
        reset();
    }
}
