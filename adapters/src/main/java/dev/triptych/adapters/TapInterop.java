package dev.triptych.adapters;

import dev.triptych.core.CancelableFunction;
import dev.triptych.tap.Task;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Turns a method that returns a task into events. For Begin/End, see {@link TaskToAsyncResult}. */
public final class TapInterop {
    private TapInterop() {}

    /** Makes an event-based component whose {@code cancelAsync} cancels the token that {@code method} was given. */
    public static <A extends @Nullable Object, T extends @Nullable Object> EventAdapter<A, T> toEvents(
            CancelableFunction<? super A, ? extends Task<? extends T>> method) {
        Objects.requireNonNull(method, "method");
        return toEventsWithProgress((argument, progress, token) -> method.apply(argument, token));
    }

    /** Like {@link #toEvents}, for a method that reports its progress as a percentage. */
    public static <A extends @Nullable Object, T extends @Nullable Object> EventAdapter<A, T> toEventsWithProgress(
            EventAdapter.Method<? super A, T> method) {
        return new EventAdapter<>(method);
    }
}
