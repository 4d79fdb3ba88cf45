package dev.triptych.io;

import dev.triptych.core.CancellationToken;
import dev.triptych.core.ThreadPool;
import dev.triptych.core.ThrowingFunction;
import dev.triptych.core.runtime.Blocking;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;

/**
 * A description of some I/O, which belongs to no pattern. Making one does nothing. Each pattern has one way to start
 * any of them: {@code AsyncResult.begin}, {@code AsyncComponent.start} and {@code TapOperations.start}.
 */
@FunctionalInterface
public interface Operation<T extends @Nullable Object> {
    /**
     * Starts the operation. If this throws, which it does only for misuse, nothing was started.
     *
     * <p><b>Thread:</b> callable from any thread, and never blocks. If the operation can finish at once, the completion
     * is called before this returns. Otherwise it is called on one of the library's threads.
     *
     * <p><b>Cancellation:</b> a request, and a result that beat it wins.
     */
    void start(CancellationToken token, Completion<? super T> completion);

    /** This operation with its result converted. If {@code convert} throws, the operation fails with that. */
    default <R extends @Nullable Object> Operation<R> map(ThrowingFunction<? super T, ? extends R> convert) {
        return (token, completion) -> start(token, new Completion<T>() {
            @Override
            public void succeeded(T value) {
                Completions.complete(completion, () -> convert.apply(value));
            }

            @Override
            public void failed(Throwable error) {
                completion.failed(error);
            }
        });
    }

    /**
     * An operation that makes a blocking call on the pool, which makes room for it.
     *
     * <p><b>Cancellation:</b> stops the call only if it has not begun.
     */
    static <T extends @Nullable Object> Operation<T> blocking(Callable<? extends T> call) {
        Objects.requireNonNull(call, "call");
        return (token, completion) -> ThreadPool.queueUserWorkItem(() -> Completions.complete(completion, () -> {
            token.throwIfCancellationRequested();
            return Blocking.call(call);
        }));
    }
}
