package dev.triptych.eap;

import dev.triptych.core.SynchronizationContext;
import org.jspecify.annotations.Nullable;

/** Starts the bookkeeping of an event-based operation. */
public final class AsyncOperationManager {
    private AsyncOperationManager() {}

    /** An operation that posts to the current {@link SynchronizationContext}, which is told that it has started. */
    public static AsyncOperation createOperation(@Nullable Object userState) {
        SynchronizationContext context = SynchronizationContext.current();
        if (context != null) {
            context.operationStarted();
        }
        return new AsyncOperation(userState, context);
    }
}
