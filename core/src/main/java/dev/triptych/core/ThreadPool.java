package dev.triptych.core;

import dev.triptych.core.runtime.LibraryThread;
import dev.triptych.core.runtime.Log;
import dev.triptych.core.runtime.ThreadState;
import dev.triptych.core.runtime.Trace;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Worker threads on a {@link CompletionPort}. Jobs start in order, as many at once as the port's concurrency value. A
 * job that blocks makes room for another, up to the thread bound; a job that only computes adds no thread. Threads are
 * daemons that start on demand and end when idle.
 *
 * <p><b>Thread:</b> callable from any thread. What a job throws goes to the {@link ErrorHandler}.
 */
public final class ThreadPool implements Executor, AutoCloseable {
    /** The shared pool, as an executor that captures nothing. */
    static final Executor UNSAFE = job -> unsafeQueueUserWorkItem(job::run);

    private static final long KEEP_ALIVE_NANOS = LibraryThread.KEEP_ALIVE.toNanos();
    private static final ThreadPool SHARED = new ThreadPool(0, 1024);

    private final Set<Thread> workers = ConcurrentHashMap.newKeySet();
    private final CompletionPort port;
    private volatile int maxThreads;
    private volatile boolean closed;

    /** Whether a worker is on its way to the port. It asks for the next one, so a burst starts no more than it needs. */
    private final AtomicBoolean hiring = new AtomicBoolean();

    /**
     * A pool of its own.
     *
     * @param concurrency how many jobs compute at once, or 0 for the number of processors
     * @param maxThreads the bound on threads, blocked ones included
     */
    public ThreadPool(int concurrency, int maxThreads) {
        port = new CompletionPort(concurrency, this, this::hire);
        setMaxThreads(maxThreads);
    }

    /** The pool that runs tasks, timers and deferred callbacks. */
    public static ThreadPool shared() {
        return SHARED;
    }

    /** Queues a job on the shared pool, to run with the caller's {@link AsyncLocal} values. */
    public static void queueUserWorkItem(Action job) {
        SHARED.queue(job, ExecutionContext.capture());
    }

    /** Queues a job on the shared pool, to run with no {@link AsyncLocal} values. */
    public static void unsafeQueueUserWorkItem(Action job) {
        SHARED.queue(job, null);
    }

    /** Queues a job, to run with the caller's {@link AsyncLocal} values. */
    @Override
    public void execute(Runnable job) {
        queue(job::run, ExecutionContext.capture());
    }

    public int threadCount() {
        return workers.size();
    }

    /** Counts the jobs that have not started, in time proportional to their number. */
    public int pendingWorkItemCount() {
        return port.queuedPackets();
    }

    /** How many more jobs could be running or blocked before the bound was reached. */
    public int availableThreads() {
        return Math.max(0, maxThreads - (threadCount() - port.waitingThreads()));
    }

    public PoolStatistics statistics() {
        return new PoolStatistics(
                threadCount(), port.runningThreads(), availableThreads(), maxThreads, pendingWorkItemCount());
    }

    public int maxThreads() {
        return maxThreads;
    }

    /** Sets the bound on threads. Threads above a lowered bound end when they have been idle for a while. */
    public void setMaxThreads(int maxThreads) {
        if (maxThreads < 1) {
            throw new IllegalArgumentException("A pool of " + maxThreads + " threads runs nothing. Pass 1 or more.");
        }
        this.maxThreads = maxThreads;
        port.dispatch();
    }

    /** Refuses new jobs. Those already queued still run, and then the threads end. Never blocks. */
    @Override
    public void close() {
        if (this == SHARED) {
            throw new IllegalStateException(
                    "The shared pool cannot be closed. To end its threads, call LibraryThreads.shutDown.");
        }
        closed = true;
        workers.forEach(LockSupport::unpark);
    }

    @Override
    public String toString() {
        return this == SHARED ? "the shared pool" : "a thread pool";
    }

    private void queue(Action job, @Nullable ExecutionContext context) {
        if (closed) {
            throw new RejectedExecutionException(
                    "The ThreadPool is closed. Close it only after its last job is queued.");
        }
        Objects.requireNonNull(job, "job");
        boolean bare = context == null || context == ExecutionContext.EMPTY; // as a worker is between jobs
        port.add(bare ? job : (Action) () -> ExecutionContext.run(context, job), true);
    }

    private void hire() {
        if (workers.size() >= maxThreads || !hiring.compareAndSet(false, true)) {
            return;
        }
        Thread worker = new LibraryThread("worker", this::work, this);
        workers.add(worker);
        try {
            worker.start();
        } catch (OutOfMemoryError refused) {
            // The job stays queued for a busy worker, or for the next attempt to start one.
            workers.remove(worker);
            hiring.set(false);
            Log.error("The system refused another worker thread.", refused);
        }
    }

    private void work() {
        ThreadState thread = ThreadState.current();
        if (Trace.on && workers.size() > port.concurrency()) {
            Trace.tracer().threadAdded(this);
        }
        BooleanSupplier isEnding = () -> closed || LibraryThread.isDismissed();
        if (this == SHARED) {
            thread.setNextJobs(job -> port.add((Action) job::run, false));
        }
        hiring.set(false);
        try {
            while (runNextJob(isEnding)) {
                thread.reset();
            }
        } finally {
            workers.remove(Thread.currentThread());
            port.leave();
            port.dispatch();
        }
    }

    /** A method of its own, so that a waiting worker's frame does not keep the last job alive. */
    private boolean runNextJob(BooleanSupplier isEnding) {
        Object job;
        try {
            job = port.dequeue(KEEP_ALIVE_NANOS, isEnding);
        } catch (ThreadInterruptedException strayInterrupt) {
            return true;
        }
        if (job == null) {
            return false;
        }
        runJob((Action) job);
        return true;
    }

    /** The dump of pending work looks for this frame, to tell a worker in a job from one between jobs. */
    private static void runJob(Action job) {
        try {
            job.run();
        } catch (Throwable error) {
            ErrorHandler.report(error);
        }
    }
}
