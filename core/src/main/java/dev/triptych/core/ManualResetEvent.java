package dev.triptych.core;

/** An event that lets every waiter through from when it is set until it is reset. */
public final class ManualResetEvent extends EventWaitHandle {
    public ManualResetEvent(boolean initiallySet) {
        super(initiallySet);
    }
}
