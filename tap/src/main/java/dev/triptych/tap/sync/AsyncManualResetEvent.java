package dev.triptych.tap.sync;

/** An event that lets every waiter through from when it is set until it is reset. */
public final class AsyncManualResetEvent extends AsyncResetEvent {
    public AsyncManualResetEvent(boolean initiallySet) {
        super(initiallySet, false);
    }
}
