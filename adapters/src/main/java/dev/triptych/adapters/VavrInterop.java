package dev.triptych.adapters;

import dev.triptych.core.CancellationToken;
import dev.triptych.core.ThrowingFunction;
import dev.triptych.core.cell.Cells;
import dev.triptych.core.cell.Failure;
import dev.triptych.core.cell.Listener;
import dev.triptych.core.cell.Outcomes;
import dev.triptych.core.runtime.ThreadState;
import dev.triptych.tap.Task;
import dev.triptych.tap.TaskCompletionSource;
import io.vavr.concurrent.Future;
import io.vavr.concurrent.Promise;
import io.vavr.control.Either;
import io.vavr.control.Try;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Joins tasks to Vavr. Exceptions keep their identity, and a cancellation is a failure with its {@link
 * CancellationException}. A {@code Try} cannot hold what Vavr calls fatal, such as {@link InterruptedException}.
 */
public final class VavrInterop {
    private VavrInterop() {}

    public static <T extends @Nullable Object> Task<T> fromTry(Try<? extends T> outcome) {
        return fromEither(outcome.toEither());
    }

    /** The task's outcome as a value. A fatal exception faults the result instead. */
    public static <T extends @Nullable Object> Task<Try<T>> toTry(Task<T> task) {
        return fold(task, Try::success, Try::failure);
    }

    public static <T extends @Nullable Object> Task<T> fromEither(Either<? extends Throwable, ? extends T> outcome) {
        return fromEither(outcome, error -> error);
    }

    /** A left value fails the task with the exception that {@code toException} makes of it. */
    public static <L, T extends @Nullable Object> Task<T> fromEither(
            Either<L, ? extends T> outcome, ThrowingFunction<? super L, ? extends Throwable> toException) {
        return Callbacks.fromCallback(sink -> {
            if (outcome.isRight()) {
                sink.success(outcome.get());
            } else {
                sink.failure(toException.apply(outcome.getLeft()));
            }
        });
    }

    /** The task's outcome as a value. */
    public static <T extends @Nullable Object> Task<Either<Throwable, T>> toEither(Task<T> task) {
        return fold(task, Either::right, Either::left);
    }

    public static <T extends @Nullable Object> Task<T> fromFuture(Future<T> future) {
        return fromFuture(future, CancellationToken.NONE);
    }

    /** Canceling the token cancels the future, with interruption. A late value is left to whoever else holds it. */
    public static <T extends @Nullable Object> Task<T> fromFuture(Future<T> future, CancellationToken token) {
        if (token.isCancellationRequested()) {
            future.cancel(true);
        }
        if (future.isCompleted() && !future.isCancelled()) {
            return fromTry(future.getValue().get());
        }
        return Callbacks.fromCallback(token, sink -> {
            sink.onDiscard(shared -> {});
            sink.onCancel(() -> future.cancel(true));
            future.onComplete(outcome -> outcome.onSuccess(sink::success).onFailure(sink::failure));
        });
    }

    /** A fatal exception arrives inside an {@link ExecutionException}. Canceling the future does nothing to the task. */
    public static <T extends @Nullable Object> Future<T> toFuture(Task<T> task) {
        Promise<T> promise = Promise.make();
        toTry(task)
                .recover(Throwable.class, fatal -> Try.failure(new ExecutionException(fatal)))
                .map(promise::tryComplete);
        return promise.future();
    }

    private static <T extends @Nullable Object, R> Task<R> fold(
            Task<T> task, Function<T, R> ofValue, Function<Throwable, R> ofError) {
        Fold<T, R> fold = new Fold<>(task, ofValue, ofError);
        Cells.attach(task, fold);
        return fold.result;
    }

    /** Makes a value of a task's outcome, whatever that is. */
    private static final class Fold<T extends @Nullable Object, R> extends Listener
            implements Supplier<@Nullable Object> {
        final Task<R> result = TaskCompletionSource.<R>waitingOn(this).task();
        private final Task<T> source;
        private final Function<T, R> ofValue;
        private final Function<Throwable, R> ofError;

        Fold(Task<T> source, Function<T, R> ofValue, Function<Throwable, R> ofError) {
            this.source = source;
            this.ofValue = ofValue;
            this.ofError = ofError;
        }

        @Override
        protected @Nullable Object onSettled(Object outcome, ThreadState thread) {
            try {
                Cells.succeed(
                        result,
                        outcome instanceof Failure failure
                                ? ofError.apply(failure.observe().get(0))
                                : ofValue.apply(Outcomes.<T>value(outcome)));
            } catch (Throwable fatal) {
                Cells.fail(result, Failure.of(fatal));
            }
            return null;
        }

        /** What the result waits for. */
        @Override
        public Object get() {
            return source;
        }
    }
}
