package dev.triptych.eap;

import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;

/** How an operation ended. */
public class AsyncCompletedEventArgs {
    private final @Nullable Throwable error;
    private final boolean cancelled;
    private final @Nullable Object userState;

    public AsyncCompletedEventArgs(@Nullable Throwable error, boolean cancelled, @Nullable Object userState) {
        this.error = error;
        this.cancelled = cancelled;
        this.userState = userState;
    }

    /** The original exception, or null if the operation succeeded or was canceled. */
    public final @Nullable Throwable error() {
        return error;
    }

    public final boolean isCancelled() {
        return cancelled;
    }

    /** The state that the operation was started with. */
    public final @Nullable Object userState() {
        return userState;
    }

    /**
     * Returns only if the operation succeeded. Call it before handing out a result.
     *
     * @throws TargetInvocationException if there is an error
     * @throws IllegalStateException if the operation was canceled
     */
    public final void raiseExceptionIfNecessary() {
        if (error != null) {
            throw new TargetInvocationException(error);
        }
        if (cancelled) {
            throw new IllegalStateException(
                    "The operation was canceled, so it has no result. Check isCancelled() before reading it.");
        }
    }

    /** The exception that canceled the operation, if one did. That of a write says how many bytes moved. */
    public @Nullable CancellationException cancellation() {
        return null;
    }
}
