package dev.triptych.apm;

import dev.triptych.core.WaitHandle;
import org.jspecify.annotations.Nullable;

/** An operation that a Begin method started. Pass it to the matching End method for the outcome. */
public interface IAsyncResult {
    /** The state that was passed to Begin. */
    @Nullable
    Object asyncState();

    /** A handle that is signaled when the operation completes, which may be before its callback has run. */
    WaitHandle asyncWaitHandle();

    boolean isCompleted();

    /** Whether the operation finished, and its callback ran, inside Begin and on Begin's thread. It never changes. */
    boolean completedSynchronously();
}
