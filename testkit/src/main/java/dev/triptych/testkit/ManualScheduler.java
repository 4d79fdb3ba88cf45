package dev.triptych.testkit;

import dev.triptych.core.ExecutionContext;
import dev.triptych.core.SynchronizationContext;
import dev.triptych.tap.Task;
import dev.triptych.tap.TaskScheduler;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * A {@link TaskScheduler} for tests. Without a seed, tasks run oldest first, and a continuation that asks to run
 * synchronously does. With one, the seed makes both choices, and makes them the same way each time. {@link
 * OrderingExplorer} tries many seeds.
 */
public final class ManualScheduler extends TaskScheduler implements ManualQueue {
    // Guarded by this.
    private final List<Task<?>> queued = new ArrayList<>();
    private final @Nullable SplittableRandom choices;
    /** The tasks before this index have run. */
    private int oldest;

    public ManualScheduler() {
        choices = null;
    }

    public ManualScheduler(long seed) {
        choices = new SplittableRandom(seed);
    }

    @Override
    public synchronized int pendingCount() {
        return queued.size() - oldest;
    }

    @Override
    public boolean runNext() {
        Task<?> next = takeNext();
        if (next != null) {
            ExecutionContext.run(ExecutionContext.EMPTY, () -> {
                SynchronizationContext.setSynchronizationContext(null);
                tryExecuteTask(next);
            });
        }
        return next != null;
    }

    @Override
    protected synchronized void queueTask(Task<?> task) {
        queued.add(task);
        notifyAll();
    }

    @Override
    protected boolean tryExecuteTaskInline(Task<?> task, boolean wasQueued) {
        return !wasQueued && agreesToRunInline() && tryExecuteTask(task);
    }

    /** Returns false if no other thread queues a task in that time. */
    synchronized boolean awaitWork(Duration patience) throws InterruptedException {
        long limit = TimeUnit.NANOSECONDS.convert(patience);
        long start = System.nanoTime();
        for (long left = limit; left > 0 && pendingCount() == 0; left = limit - (System.nanoTime() - start)) {
            TimeUnit.NANOSECONDS.timedWait(this, left);
        }
        return pendingCount() > 0;
    }

    private synchronized boolean agreesToRunInline() {
        return choices == null || choices.nextBoolean();
    }

    private synchronized @Nullable Task<?> takeNext() {
        if (pendingCount() == 0) {
            return null;
        }
        if (choices != null) {
            Collections.swap(queued, oldest, choices.nextInt(oldest, queued.size()));
        }
        Task<?> next = queued.get(oldest++);
        if (oldest * 2 >= queued.size()) {
            queued.subList(0, oldest).clear();
            oldest = 0;
        }
        return next;
    }
}
