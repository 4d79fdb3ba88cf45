package dev.triptych.adapters;

import dev.triptych.core.CancellationToken;
import dev.triptych.core.ThrowingConsumer;
import dev.triptych.tap.Task;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Turns any callback API into a task. From there it is one call to Begin/End, or to events. */
public final class Callbacks {
    private Callbacks() {}

    public static <T extends @Nullable Object> Task<T> fromCallback(ThrowingConsumer<CallbackSink<T>> start) {
        return fromCallback(CancellationToken.NONE, start);
    }

    /**
     * Calls {@code start} on this thread, to begin some work that reports to the sink. What it throws faults the task.
     *
     * <p><b>Thread:</b> the task completes on the thread that reports first.
     *
     * <p><b>Cancellation:</b> cancels the task at once, after running the sink's cancel hooks. If the token is canceled
     * beforehand, nothing is started.
     */
    public static <T extends @Nullable Object> Task<T> fromCallback(
            CancellationToken token, ThrowingConsumer<CallbackSink<T>> start) {
        Objects.requireNonNull(start, "start");
        return token.isCancellationRequested() ? Task.fromCanceled(token) : new CallbackSink<T>(token).run(start);
    }
}
