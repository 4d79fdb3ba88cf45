package dev.triptych.core;

import dev.triptych.core.runtime.Blocking;
import dev.triptych.core.runtime.Nanos;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/** Makes the calling thread a single-threaded context for a while, as a console program or a test needs. */
public final class PumpContext extends SynchronizationContext {
    private final Thread thread = Thread.currentThread();

    // Guarded by this.
    private final Queue<Action> posted = new ArrayDeque<>();
    private int operations;
    private boolean finished;

    private PumpContext() {}

    /**
     * Runs {@code main} with a new context current, and then what is posted to it, until every operation that was
     * started in it has completed. Later posts are refused. What {@code main} throws comes out here, at once; what posted
     * work throws goes to the {@link ErrorHandler}.
     *
     * @throws ThreadInterruptedException if the thread is interrupted while it has nothing to run
     */
    public static void run(Action main) {
        PumpContext pump = new PumpContext();
        try {
            pump.send(main);
            for (Action next = pump.take(); next != null; next = pump.take()) {
                pump.runInside(next);
            }
        } finally {
            pump.finish();
        }
    }

    @Override
    public void post(Action action) {
        notePosted(action);
        synchronized (this) {
            if (finished) {
                throw new RejectedExecutionException("The pump has finished. Await this work before its main returns.");
            }
            posted.add(action);
        }
        LockSupport.unpark(thread);
    }

    @Override
    public synchronized boolean isOnItsThread() {
        return !finished && Thread.currentThread().equals(thread);
    }

    @Override
    public synchronized void operationStarted() {
        operations++;
    }

    @Override
    public void operationCompleted() {
        synchronized (this) {
            operations--;
        }
        LockSupport.unpark(thread);
    }

    @Override
    public String toString() {
        return "the pump on " + thread.getName();
    }

    private @Nullable Action take() {
        while (true) {
            if (!Blocking.until(this::hasWorkOrIsDone, Nanos.NEVER)) {
                throw new ThreadInterruptedException();
            }
            synchronized (this) {
                if (hasWorkOrIsDone()) {
                    finished = posted.isEmpty();
                    return posted.poll();
                }
            }
        }
    }

    private synchronized boolean hasWorkOrIsDone() {
        return !posted.isEmpty() || operations <= 0;
    }

    /** If the pump ends early, what it had accepted still runs, so that nobody waits for it forever. */
    private void finish() {
        List<Action> accepted;
        synchronized (this) {
            finished = true;
            accepted = List.copyOf(posted);
            posted.clear();
        }
        accepted.forEach(this::runInside);
    }
}
