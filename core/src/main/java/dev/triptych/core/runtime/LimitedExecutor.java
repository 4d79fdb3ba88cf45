package dev.triptych.core.runtime;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/**
 * Runs jobs on another executor, in order of arrival and a limited number at once. An exclusive job runs alone. Since
 * no job overtakes another, neither kind can starve.
 *
 * <p>Jobs must not throw. The executor beneath leads to the shared pool or an I/O loop, and must not reject. Each job goes back through that executor, so a
 * long queue here does not keep one of its threads.
 */
public final class LimitedExecutor {
    private final Executor threads;
    private final int limit;

    // Guarded by this.
    private final Queue<Job> waiting = new ArrayDeque<>();
    private final List<Thread> holders = new ArrayList<>();
    private int used;

    public LimitedExecutor(Executor threads, int limit) {
        if (limit < 1) {
            throw new IllegalArgumentException("A concurrency limit of " + limit + " runs nothing. Pass 1 or more.");
        }
        this.threads = threads;
        this.limit = limit;
    }

    public void execute(Runnable body) {
        submit(new Job(body, 1));
    }

    public void executeExclusively(Runnable body) {
        submit(new Job(body, limit));
    }

    /** Whether the calling thread is inside one of this executor's jobs. */
    public synchronized boolean isHeldByCurrentThread() {
        return holders.contains(Thread.currentThread());
    }

    private void submit(Job job) {
        synchronized (this) {
            waiting.add(job);
        }
        startWhatFits();
    }

    private void startWhatFits() {
        for (Job job = admit(); job != null; job = admit()) {
            threads.execute(job);
        }
    }

    private synchronized @Nullable Job admit() {
        Job next = waiting.peek();
        if (next == null || next.slots > limit - used) {
            return null;
        }
        used += next.slots;
        return waiting.remove();
    }

    private final class Job implements Runnable {
        private final Runnable body;
        private final int slots;

        Job(Runnable body, int slots) {
            this.body = body;
            this.slots = slots;
        }

        @Override
        public void run() {
            synchronized (LimitedExecutor.this) {
                holders.add(Thread.currentThread());
            }
            try {
                body.run();
            } finally {
                synchronized (LimitedExecutor.this) {
                    holders.remove(Thread.currentThread());
                    used -= slots;
                }
                Job next = admit();
                if (next != null) {
                    ThreadState.current().nextJobs(threads).execute(next);
                    startWhatFits();
                }
            }
        }
    }
}
