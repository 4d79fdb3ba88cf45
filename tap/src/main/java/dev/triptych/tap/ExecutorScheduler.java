package dev.triptych.tap;

import dev.triptych.core.SynchronizationContext;
import java.util.Objects;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/** Hands tasks to an executor. If that is a context, a task may also run in place where the context is current. */
final class ExecutorScheduler extends TaskScheduler {
    private final Executor executor;

    ExecutorScheduler(Executor executor) {
        this.executor = Objects.requireNonNull(executor, "executor");
    }

    @Override
    protected void queueTask(Task<?> task) {
        executor.execute(() -> tryExecuteTask(task));
    }

    @Override
    protected boolean tryExecuteTaskInline(Task<?> task, boolean wasQueued) {
        return executor.equals(SynchronizationContext.current()) && tryExecuteTask(task);
    }

    @Override
    @Nullable
    Object resource() {
        return executor instanceof SynchronizationContext ? executor : null;
    }
}
