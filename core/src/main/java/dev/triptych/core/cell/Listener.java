package dev.triptych.core.cell;

import dev.triptych.core.runtime.ThreadState;
import org.jspecify.annotations.Nullable;

/**
 * Something that waits for a {@link Cell} to settle. It is a class, not an interface, because a cell tells its
 * listener from its outcome by a type test, and only a test against a class is a single comparison.
 */
public abstract class Listener {
    /** What a listener does when told, which decides its place among several. The order is that of .NET. */
    public enum Manner {
        /** Wakes a thread. These go first. */
        WAKES,
        /** Queues work elsewhere. These go next, so that no slow listener holds them up. */
        QUEUES,
        /** Resumes an awaiting method, which may run for long. Only the first does so here; the others are queued. */
        RESUMES,
        /** Runs on the thread that settled the cell. */
        RUNS
    }

    protected Listener() {}

    /**
     * Called once for each cell this is attached to. It must not throw. It may install locals or a context on the
     * thread, which the caller restores.
     *
     * @return null; or, from a listener that is itself a cell, the outcome to settle it with. Returning that, instead of
     *     settling, lets a chain of any length run as a loop
     */
    protected abstract @Nullable Object onSettled(Object outcome, ThreadState thread);

    /** Called instead of {@link #onSettled} when users' code must not run on this stack. It must not throw. */
    protected void onSettledElsewhere(Object outcome) {
        Dispatch.defer(this, outcome);
    }

    protected Manner manner() {
        return Manner.RUNS;
    }

    /** Whether this has lost interest and can be dropped. It must be true before {@link Cell#detach} is called. */
    protected boolean isAbandoned() {
        return false;
    }
}
