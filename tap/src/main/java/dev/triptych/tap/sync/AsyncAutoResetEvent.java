package dev.triptych.tap.sync;

/** An event that lets one waiter through, the oldest, each time it is set. */
public final class AsyncAutoResetEvent extends AsyncResetEvent {
    public AsyncAutoResetEvent(boolean initiallySet) {
        super(initiallySet, true);
    }
}
