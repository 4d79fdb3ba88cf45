package dev.triptych.apm;

import dev.triptych.core.AsyncLocal;
import dev.triptych.core.ThreadPool;
import dev.triptych.core.ThrowingFunction;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;

/**
 * Gives any function a Begin/End pair, as .NET Framework gives every delegate. For several arguments, pass a record or
 * let the lambda capture them.
 *
 * <p><b>Thread:</b> the function and then the callback run on the pool, with the {@link AsyncLocal} values of Begin's
 * caller. A call never completes synchronously.
 *
 * <p><b>Cancellation:</b> none, unless the function watches a token of its own.
 */
public final class AsyncDelegate<A extends @Nullable Object, R extends @Nullable Object> {
    private final ThrowingFunction<? super A, ? extends R> function;

    private AsyncDelegate(ThrowingFunction<? super A, ? extends R> function) {
        this.function = function;
    }

    public static <A extends @Nullable Object, R extends @Nullable Object> AsyncDelegate<A, R> of(
            ThrowingFunction<? super A, ? extends R> function) {
        return new AsyncDelegate<>(Objects.requireNonNull(function, "function"));
    }

    /** For a function with no argument. Pass null to {@link #beginInvoke}. */
    public static <R extends @Nullable Object> AsyncDelegate<@Nullable Void, R> of(Callable<? extends R> function) {
        Objects.requireNonNull(function, "function");
        return new AsyncDelegate<>(none -> function.call());
    }

    public IAsyncResult beginInvoke(A argument, @Nullable AsyncCallback callback, @Nullable Object state) {
        return AsyncResult.<R>begin(this, "Invoke", callback, state, result -> {
            result.decideAsynchronous();
            ThreadPool.queueUserWorkItem(() -> {
                try {
                    result.trySetResult(function.apply(argument));
                } catch (Throwable error) {
                    result.trySetException(error);
                }
            });
        });
    }

    /** Blocks for the function's value, or throws its original exception, even a checked one. */
    public R endInvoke(IAsyncResult result) {
        return AsyncResult.<R>end(this, "Invoke", result);
    }
}
