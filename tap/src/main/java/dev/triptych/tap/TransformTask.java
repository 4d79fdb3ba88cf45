package dev.triptych.tap;

import dev.triptych.core.ThrowingFunction;
import dev.triptych.core.cell.Failure;
import dev.triptych.core.cell.Outcomes;
import dev.triptych.core.runtime.Locals;
import dev.triptych.core.runtime.ThreadState;
import dev.triptych.core.runtime.Trace;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;

/**
 * The result of {@code map}, {@code flatMap} or {@code recover}, which is also the listener that computes it. Attaching
 * it publishes its fields, and from then on only the thread that tells it writes them.
 */
abstract sealed class TransformTask<A extends @Nullable Object, B extends @Nullable Object, R extends @Nullable Object>
        extends Task<R> {
    private @Nullable ThrowingFunction<? super A, ? extends B> function;
    private @Nullable Locals locals;

    /** The task that this one waits for, or the thread that is running its function. */
    @Nullable
    Object awaited;

    private TransformTask(ThrowingFunction<? super A, ? extends B> function) {
        this.function = Objects.requireNonNull(function, "function");
    }

    final Task<R> after(Task<?> source) {
        locals = ThreadState.current().capture();
        awaited = source;
        source.listen(this);
        return this;
    }

    /** Runs the function, once. */
    final B apply(A argument, ThreadState thread) throws Exception {
        ThrowingFunction<? super A, ? extends B> applied = Objects.requireNonNull(function);
        function = null;
        thread.install(locals);
        thread.setTask(null);
        awaited = Thread.currentThread();
        if (Trace.on) {
            Trace.tracer().runs(this, "function");
        }

        return applied.apply(argument);
    }

    final boolean isApplied() {
        return function == null;
    }

    /** The outcome of this task, or null if it now waits for another. */
    abstract @Nullable Object transform(Object outcome, ThreadState thread) throws Exception;

    @Override
    protected final @Nullable Object onSettled(Object outcome, ThreadState thread) {
        Object result;
        try {
            result = transform(outcome, thread);
        } catch (Throwable error) {
            result = Failure.of(error);
        }
        if (result != null) {
            function = null;
            locals = null;
            awaited = null;
        }
        return result;
    }

    @Override
    protected final @Nullable Object awaited() {
        return awaited;
    }

    static final class Mapping<T extends @Nullable Object, R extends @Nullable Object> extends TransformTask<T, R, R> {
        Mapping(ThrowingFunction<? super T, ? extends R> convert) {
            super(convert);
        }

        @Override
        Object transform(Object outcome, ThreadState thread) throws Exception {
            return outcome instanceof Failure ? outcome : Outcomes.of(apply(Outcomes.<T>value(outcome), thread));
        }
    }

    /** Told twice: by its source, and then by the task that its function returned. */
    static final class Chaining<T extends @Nullable Object, R extends @Nullable Object>
            extends TransformTask<T, Task<? extends R>, R> {
        Chaining(ThrowingFunction<? super T, ? extends Task<? extends R>> next) {
            super(next);
        }

        @Override
        @Nullable
        Object transform(Object outcome, ThreadState thread) throws Exception {
            if (isApplied() || outcome instanceof Failure) {
                return outcome;
            }
            Task<? extends R> inner = Bodies.requireTask(apply(Outcomes.<T>value(outcome), thread));
            awaited = inner;
            return inner.tryListen(this) ? null : inner.peek();
        }
    }

    static final class Recovery<X extends Throwable, T extends @Nullable Object> extends TransformTask<X, T, T> {
        private final Class<X> type;

        Recovery(Class<X> type, ThrowingFunction<? super X, ? extends T> fallback) {
            super(fallback);
            this.type = Objects.requireNonNull(type, "type");
        }

        @Override
        Object transform(Object outcome, ThreadState thread) throws Exception {
            if (outcome instanceof Failure failure
                    && type.isInstance(failure.peek())
                    && (!failure.isCancellation() || CancellationException.class.isAssignableFrom(type))) {
                return Outcomes.of(apply(type.cast(failure.observe().get(0)), thread));
            }
            return outcome;
        }
    }
}
