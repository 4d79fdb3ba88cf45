package dev.triptych.tap;

import dev.triptych.core.ThreadPool;
import dev.triptych.core.runtime.LibraryThread;

/** The default scheduler. */
final class PoolScheduler extends TaskScheduler {
    static final TaskScheduler INSTANCE = new PoolScheduler();

    private PoolScheduler() {}

    @Override
    protected void queueTask(Task<?> task) {
        if (Options.has(((BodyTask<?>) task).options, TaskCreationOptions.LONG_RUNNING)) {
            new LibraryThread("long-running", () -> tryExecuteTask(task)).start();
        } else {
            ThreadPool.unsafeQueueUserWorkItem((BodyTask<?>) task);
        }
    }

    /** A thread that waits for a queued task does not run it: the task asked for the pool, not for a UI thread. */
    @Override
    protected boolean tryExecuteTaskInline(Task<?> task, boolean wasQueued) {
        return !wasQueued && tryExecuteTask(task);
    }
}
