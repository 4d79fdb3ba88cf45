package dev.triptych.tap;

import dev.triptych.core.Action;
import dev.triptych.core.AsyncLocal;
import dev.triptych.core.ErrorHandler;
import dev.triptych.core.ExecutionContext;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The steps of one wait: ask if it is over; if not, leave a continuation; then take the result. */
public interface Awaiter<T extends @Nullable Object> {
    boolean isCompleted();

    /**
     * Runs {@code continuation} once the wait is over, with the caller's {@link AsyncLocal} values, and never inside this
     * call. What it throws goes to the context that runs it, or else to the {@link ErrorHandler}.
     */
    default void onCompleted(Action continuation) {
        Objects.requireNonNull(continuation, "continuation");
        ExecutionContext context = ExecutionContext.capture();
        unsafeOnCompleted(() -> ExecutionContext.run(context, continuation));
    }

    /** Like {@link #onCompleted}, but captures no {@link AsyncLocal} values. */
    void unsafeOnCompleted(Action continuation);

    /** The value, or the original exception thrown. It blocks if the wait is not over. */
    T getResult();
}
