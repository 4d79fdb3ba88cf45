package dev.triptych.core.cell;

import dev.triptych.core.runtime.ThreadState;
import org.jspecify.annotations.Nullable;

/** A listener that only wakes threads. It runs no users' code, so it goes first and is never deferred. */
abstract class WakeUp extends Listener {
    abstract void wake();

    @Override
    protected final @Nullable Object onSettled(Object outcome, ThreadState thread) {
        wake();
        return null;
    }

    @Override
    protected final void onSettledElsewhere(Object outcome) {
        wake();
    }

    @Override
    protected final Manner manner() {
        return Manner.WAKES;
    }
}
