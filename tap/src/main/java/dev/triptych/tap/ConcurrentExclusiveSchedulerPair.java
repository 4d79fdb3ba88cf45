package dev.triptych.tap;

import dev.triptych.core.ThreadPool;
import dev.triptych.core.cell.Resource;
import dev.triptych.core.runtime.LimitedExecutor;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.RejectedExecutionException;
import org.jspecify.annotations.Nullable;

/**
 * Two schedulers on the pool that work as a read-write lock for tasks. Concurrent tasks run together, and an exclusive
 * one runs alone. Tasks start in the order they were queued, so neither kind starves. Only a task's body is covered, and
 * not the time that it spends awaiting.
 */
public final class ConcurrentExclusiveSchedulerPair {
    private final LimitedExecutor executor;
    private final int limit;
    private final Side concurrent = new Side(false);
    private final Side exclusive = new Side(true);
    private final TaskCompletionSource<@Nullable Void> completion = new TaskCompletionSource<>();

    /** Guarded by this, which also keeps a task from being queued behind the end. */
    private boolean completing;

    public ConcurrentExclusiveSchedulerPair() {
        this(Integer.MAX_VALUE);
    }

    public ConcurrentExclusiveSchedulerPair(int maxConcurrencyLevel) {
        executor = new LimitedExecutor(job -> ThreadPool.unsafeQueueUserWorkItem(job::run), maxConcurrencyLevel);
        limit = maxConcurrencyLevel;
    }

    public TaskScheduler concurrentScheduler() {
        return concurrent;
    }

    public TaskScheduler exclusiveScheduler() {
        return exclusive;
    }

    /** Refuses further tasks, which then fault. */
    public synchronized void complete() {
        if (!completing) {
            completing = true;
            executor.executeExclusively(
                    () -> ThreadPool.unsafeQueueUserWorkItem(() -> completion.setFromTask(Task.completedTask())));
        }
    }

    /** Completes after {@link #complete}, when the queued tasks have run. */
    public Task<@Nullable Void> completion() {
        return completion.task();
    }

    private synchronized void queue(Runnable job, boolean exclusively) {
        if (completing) {
            throw new RejectedExecutionException(
                    "The scheduler pair is completed. Queue every task before completing it.");
        }
        if (exclusively) {
            executor.executeExclusively(job);
        } else {
            executor.execute(job);
        }
    }

    private final class Side extends TaskScheduler implements Resource {
        private final boolean isExclusive;

        /** The threads inside this side's tasks. */
        private final Set<Thread> inside = ConcurrentHashMap.newKeySet();

        Side(boolean isExclusive) {
            this.isExclusive = isExclusive;
        }

        @Override
        public int maximumConcurrencyLevel() {
            return isExclusive ? 1 : limit;
        }

        @Override
        protected void queueTask(Task<?> task) {
            Runnable job = () -> {
                inside.add(Thread.currentThread());
                try {
                    tryExecuteTask(task);
                } finally {
                    inside.remove(Thread.currentThread());
                }
            };
            queue(job, isExclusive);
        }

        @Override
        protected boolean tryExecuteTaskInline(Task<?> task, boolean wasQueued) {
            return isInside() && tryExecuteTask(task);
        }

        @Override
        Object resource() {
            return this;
        }

        @Override
        public boolean isKeptByCurrentThread() {
            return maximumConcurrencyLevel() == 1 ? executor.isHeldByCurrentThread() : exclusive.isInside();
        }

        private boolean isInside() {
            return inside.contains(Thread.currentThread());
        }

        @Override
        public String toString() {
            return isExclusive ? "an exclusive scheduler" : "a concurrent scheduler";
        }
    }
}
