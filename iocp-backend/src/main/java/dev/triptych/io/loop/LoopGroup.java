package dev.triptych.io.loop;

import dev.triptych.core.ManualResetEvent;
import dev.triptych.core.runtime.LibraryThread;
import dev.triptych.core.runtime.Log;
import dev.triptych.core.runtime.Nanos;
import dev.triptych.core.runtime.Watch;
import dev.triptych.io.driver.Driver;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.SynchronousQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;

/** An engine's I/O loops, the threads that serve them, and the watch that replaces a thread that a callback keeps. */
public final class LoopGroup {
    private final int loopsPerDriver;
    private final Runnable onStopped;
    private final ThreadPoolExecutor threads;
    private final Watch watch = new Watch(this::inspect, this::needsWatching);
    private final List<IoLoop> loops = new CopyOnWriteArrayList<>();
    private final ManualResetEvent stopped = new ManualResetEvent(false);
    private final AtomicBoolean warnedOfBound = new AtomicBoolean();

    /** One for being open, and one for each running loop. */
    private final AtomicInteger holds = new AtomicInteger(1);

    // Guarded by this. The loop to use next is at the head of its driver's queue.
    private final Map<Driver, Queue<IoLoop>> rotations = new HashMap<>();
    private int maxThreads;

    public LoopGroup(int loopsPerDriver, int maxThreads, Duration keepAlive, Runnable onStopped) {
        this.loopsPerDriver = loopsPerDriver;
        this.maxThreads = maxThreads;
        this.onStopped = onStopped;
        this.threads = new ThreadPoolExecutor(
                0,
                maxThreads,
                Nanos.of(keepAlive),
                TimeUnit.NANOSECONDS,
                new SynchronousQueue<>(),
                body -> new LibraryThread("io", body),
                (job, executor) -> warnOfBound());
    }

    /** The driver's next loop in rotation, started if need be, with a hold for the caller. Not after {@link #close}. */
    public synchronized IoLoop acquireLoop(Driver driver) throws IOException {
        Queue<IoLoop> rotation = rotations.computeIfAbsent(driver, first -> new ArrayDeque<>());
        IoLoop loop = null;
        try {
            loop = rotation.size() < loopsPerDriver ? startLoop(driver) : null;
        } catch (IOException outOfDescriptors) {
            if (rotation.isEmpty()) {
                throw outOfDescriptors;
            }
        }
        loop = loop != null ? loop : rotation.remove();
        rotation.add(loop);
        loop.retain();
        return loop;
    }

    private IoLoop startLoop(Driver driver) throws IOException {
        IoLoop loop = new IoLoop(this, driver.openReaper());
        holds.incrementAndGet();
        loops.add(loop);
        setMaxThreads(maxThreads);
        watch.alert();
        loop.offer(1);
        return loop;
    }

    /** Each loop gets a thread, whatever the bound. */
    public synchronized void setMaxThreads(int maxThreads) {
        this.maxThreads = maxThreads;
        threads.setMaximumPoolSize(Math.max(maxThreads, loops.size()));
    }

    public int threadCount() {
        return threads.getPoolSize();
    }

    /** How many more callbacks could keep a thread before a loop had to wait. */
    public int availableThreads() {
        return Math.max(0, threads.getMaximumPoolSize() - threads.getActiveCount());
    }

    public int queueLength() {
        return loops.stream().mapToInt(IoLoop::queueLength).sum();
    }

    /** Lets each loop end once nothing holds it. Called once. */
    public void close() {
        loops.forEach(IoLoop::release);
        release();
    }

    public void awaitStop() {
        stopped.waitOneUninterruptibly();
    }

    Watch watch() {
        return watch;
    }

    /** If no thread can be had, the watch asks again at its next look. */
    void runOnSpare(Runnable takeover) {
        try {
            threads.execute(takeover);
        } catch (OutOfMemoryError refused) {
            warnOfBound();
        }
    }

    void release() {
        if (holds.decrementAndGet() == 0) {
            threads.shutdown();
            onStopped.run();
            stopped.set();
        }
    }

    private void inspect() {

        for (IoLoop loop : loops) {
            if (loop.inspect()) {
                watch.linger();
            }
        }
    }

    private boolean needsWatching() {
        return loops.stream().anyMatch(IoLoop::isRunningJob);
    }

    private void warnOfBound() {
        if (threads.getMaximumPoolSize() > loops.size() && !threads.isShutdown() && !warnedOfBound.getAndSet(true)) {
            Log.warn("Callbacks are keeping all " + threadCount() + " I/O threads, so other handles must wait. Make"
                    + " them continue asynchronously instead of blocking, or give the Engine more threads.");
        }
    }
}
