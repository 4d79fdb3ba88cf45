package dev.triptych.testkit;

import dev.triptych.core.ExecutionContext;
import dev.triptych.core.SynchronizationContext;
import dev.triptych.tap.Task;
import dev.triptych.tap.TaskScheduler;
import java.util.Queue;
import java.util.concurrent.LinkedBlockingQueue;

/** A {@link TaskScheduler} for tests. A continuation that asks to run synchronously does; all other tasks wait their turn. */
public final class ManualScheduler extends TaskScheduler implements ManualQueue {
    private final Queue<Task<?>> queued = new LinkedBlockingQueue<>();

    public ManualScheduler() {}

    @Override
    public int pendingCount() {
        return queued.size();
    }

    @Override
    public boolean runNext() {
        Task<?> next = queued.poll();
        if (next != null) {
            ExecutionContext.run(ExecutionContext.EMPTY, () -> {
                SynchronizationContext.setSynchronizationContext(null);
                tryExecuteTask(next);
            });
        }
        return next != null;
    }

    @Override
    protected void queueTask(Task<?> task) {
        queued.add(task);
    }

    @Override
    protected boolean tryExecuteTaskInline(Task<?> task, boolean wasQueued) {
        return !wasQueued && tryExecuteTask(task);
    }
}
