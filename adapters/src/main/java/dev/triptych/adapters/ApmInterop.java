package dev.triptych.adapters;

import dev.triptych.apm.BeginMethod;
import dev.triptych.apm.EndMethod;
import dev.triptych.core.AsyncLocal;
import dev.triptych.core.CancelableFunction;
import dev.triptych.tap.Task;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;

/** Turns a Begin/End pair into a task or into events. */
public final class ApmInterop {
    private ApmInterop() {}

    public static <T extends @Nullable Object> Task<T> fromAsync(BeginMethod begin, EndMethod<? extends T> end) {
        return fromAsync(begin, end, null);
    }

    /**
     * Calls Begin now, and End exactly once when the operation completes, even if its callback fires twice or its
     * {@code completedSynchronously} changes. What Begin throws comes out here. What End throws faults the task, or
     * cancels it if it is a {@link CancellationException}.
     *
     * <p><b>Thread:</b> End runs on the callback's thread, or here if the operation completed synchronously. As in .NET,
     * it captures no {@link AsyncLocal} values.
     *
     * <p><b>Cancellation:</b> pass a token to Begin, if it takes one.
     */
    public static <T extends @Nullable Object> Task<T> fromAsync(
            BeginMethod begin, EndMethod<? extends T> end, @Nullable Object state) {
        return new BeginEndCall<T>(end).start(begin, state);
    }

    /**
     * Makes an event-based component of a Begin/End pair.
     *
     * @param begin gives the Begin call for an argument and the token that the component's {@code cancelAsync} cancels
     */
    public static <A extends @Nullable Object, T extends @Nullable Object> EventAdapter<A, T> toEvents(
            CancelableFunction<? super A, BeginMethod> begin, EndMethod<? extends T> end) {
        Objects.requireNonNull(begin, "begin");
        Objects.requireNonNull(end, "end");
        return TapInterop.toEvents((argument, token) -> fromAsync(begin.apply(argument, token), end));
    }
}
