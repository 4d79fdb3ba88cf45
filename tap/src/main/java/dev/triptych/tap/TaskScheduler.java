package dev.triptych.tap;

import dev.triptych.core.ExecutionContext;
import dev.triptych.core.Scope;
import dev.triptych.core.SynchronizationContext;
import dev.triptych.core.ThreadPool;
import dev.triptych.core.ThrowingConsumer;
import dev.triptych.core.cell.UnobservedFaults;
import java.util.Objects;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/**
 * Decides where and when the bodies of tasks run. To write one, queue each task in {@link #queueTask} and later pass it
 * to {@link #tryExecuteTask}.
 *
 * <p><b>Thread:</b> its methods are called from any thread.
 */
public abstract class TaskScheduler {
    protected TaskScheduler() {}

    /** The scheduler of the shared {@link ThreadPool}. */
    public static TaskScheduler defaultScheduler() {
        return PoolScheduler.INSTANCE;
    }

    /** The scheduler of the task whose body is running, or else the default. */
    public static TaskScheduler current() {
        BodyTask<?> running = BodyTask.current();
        TaskScheduler scheduler = running == null || Options.has(running.options, TaskCreationOptions.HIDE_SCHEDULER)
                ? null
                : running.scheduler();
        return scheduler != null ? scheduler : defaultScheduler();
    }

    /** A scheduler that posts tasks to the current {@link SynchronizationContext}, of which there must be one. */
    public static TaskScheduler fromCurrentSynchronizationContext() {
        SynchronizationContext context = SynchronizationContext.current();
        if (context == null) {
            throw new IllegalStateException(
                    "This thread has no SynchronizationContext. Call this on the thread that the"
                            + " tasks should run on, or pass the context to TaskScheduler.of.");
        }
        return of(context);
    }

    /** A scheduler that hands tasks to an executor or a {@link SynchronizationContext}. */
    public static TaskScheduler of(Executor executor) {
        return new ExecutorScheduler(executor);
    }

    /**
     * Until the scope is closed, shows {@code handler} each fault that nobody looked at, before it is logged.
     *
     * <p><b>Thread:</b> the handler runs on a thread of the JVM, after a garbage collection.
     */
    public static Scope onUnobservedTaskException(ThrowingConsumer<? super UnobservedTaskExceptionEventArgs> handler) {
        Objects.requireNonNull(handler, "handler");
        return UnobservedFaults.addObserver(fault -> {
            UnobservedTaskExceptionEventArgs args = new UnobservedTaskExceptionEventArgs(fault);
            ExecutionContext.runReporting(null, () -> handler.accept(args));
            return args.isObserved();
        });
    }

    /** The most tasks that run at once. */
    public int maximumConcurrencyLevel() {
        return Integer.MAX_VALUE;
    }

    /** Queues a task. If this throws, the task faults with that exception. */
    protected abstract void queueTask(Task<?> task);

    /**
     * Offers to run a task on this thread, now. To accept, return the result of {@link #tryExecuteTask}.
     *
     * @param wasQueued whether it is in the queue, in which case this thread is about to block on it
     */
    protected abstract boolean tryExecuteTaskInline(Task<?> task, boolean wasQueued);

    /** Runs a task that was given to this scheduler. Returns false if it has been run already. Never throws for it. */
    protected final boolean tryExecuteTask(Task<?> task) {
        if (task instanceof BodyTask<?> runnable && runnable.scheduler() == this) {
            return runnable.tryExecute();
        }
        throw new IllegalStateException(
                "This task was not given to this scheduler. Run only those that queueTask received.");
    }

    /** What a queued task needs in order to run, for deadlock checks. */
    @Nullable
    Object resource() {
        return null;
    }
}
