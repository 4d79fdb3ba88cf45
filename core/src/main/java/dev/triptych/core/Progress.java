package dev.triptych.core;

import dev.triptych.core.runtime.LimitedExecutor;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Hands progress reports to a handler on the context that was current when this object was made.
 *
 * <p><b>Thread:</b> report from any thread. With no context the handler runs on the pool, in order and one report at a
 * time. It sees no {@link AsyncLocal} values, and what it throws goes to the context. A report is always queued, so an
 * await of a task that has already finished can overtake it. On a single-threaded context, yield once to let it go first.
 */
public final class Progress<T extends @Nullable Object> implements IProgress<T> {
    private final ThrowingConsumer<? super T> handler;
    private final Consumer<Action> post;

    public Progress(ThrowingConsumer<? super T> handler) {
        this.handler = Objects.requireNonNull(handler, "handler");
        SynchronizationContext context = SynchronizationContext.current();
        if (context != null) {
            post = context::post;
        } else {
            LimitedExecutor inOrder = new LimitedExecutor(ThreadPool.UNSAFE, 1);
            post = report -> inOrder.execute(() -> ExecutionContext.runReporting(null, report));
        }
    }

    @Override
    public void report(T value) {
        post.accept(() -> handler.accept(value));
    }
}
