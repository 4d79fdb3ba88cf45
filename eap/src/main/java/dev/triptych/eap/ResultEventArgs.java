package dev.triptych.eap;

import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;

/** How an operation ended, with its result. */
public class ResultEventArgs<T extends @Nullable Object> extends AsyncCompletedEventArgs {
    private final @Nullable T result;
    private final @Nullable CancellationException cancellation;

    public ResultEventArgs(
            @Nullable T result, @Nullable Throwable error, boolean cancelled, @Nullable Object userState) {
        super(error, cancelled, userState);
        this.result = result;
        this.cancellation = null;
    }

    ResultEventArgs(CancellationException cancellation, @Nullable Object userState) {
        super(null, true, userState);
        this.result = null;
        this.cancellation = cancellation;
    }

    /** The result. If there is none, this throws as {@link #raiseExceptionIfNecessary} does. */
    @SuppressWarnings("NullAway") // null only where T allows it
    public final T result() {
        raiseExceptionIfNecessary();
        return result;
    }

    @Override
    public final @Nullable CancellationException cancellation() {
        return cancellation;
    }
}
