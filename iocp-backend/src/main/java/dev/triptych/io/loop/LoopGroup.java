package dev.triptych.io.loop;

import dev.triptych.core.ManualResetEvent;
import dev.triptych.core.runtime.LibraryThread;
import dev.triptych.core.runtime.Log;
import dev.triptych.core.runtime.Watch;
import dev.triptych.io.driver.Driver;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.SynchronousQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;

/** An engine's I/O loops, the threads that serve them, and the watch that replaces a thread that a callback keeps. */
public final class LoopGroup {
    private final Driver driver;
    private final int size;
    private final ThreadPoolExecutor threads;
    private final Watch watch = new Watch(this::inspect, this::needsWatching);
    private final List<IoLoop> loops = new CopyOnWriteArrayList<>();
    private final ManualResetEvent stopped = new ManualResetEvent(false);
    private final AtomicBoolean warnedOfBound = new AtomicBoolean();

    /** One for being open, and one for each running loop. */
    private final AtomicInteger holds = new AtomicInteger(1);

    /** Guarded by this. */
    private int nextLoop;

    /** The watch's. While loops are busy it keeps ticking, which is cheaper than being woken each time. */
    private boolean sawMovement;

    public LoopGroup(Driver driver, int size, int maxThreads) {
        this.driver = driver;
        this.size = size;
        this.threads = new ThreadPoolExecutor(
                0,
                maxThreads,
                LibraryThread.KEEP_ALIVE.toNanos(),
                TimeUnit.NANOSECONDS,
                new SynchronousQueue<>(),
                body -> new LibraryThread("io", body),
                (job, executor) -> warnOfBound());
    }

    /** The next loop in rotation, started if need be, with a hold for the caller. Not to be called after {@link #close}. */
    public synchronized IoLoop acquireLoop() throws IOException {
        if (nextLoop == loops.size()) {
            IoLoop started = new IoLoop(this, driver.openReaper());
            holds.incrementAndGet();
            loops.add(started);
            watch.alert();
            started.offer(1);
        }
        IoLoop loop = loops.get(nextLoop);
        nextLoop = (nextLoop + 1) % size;
        loop.retain();
        return loop;
    }

    public int threadCount() {
        return threads.getPoolSize();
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
            stopped.set();
        }
    }

    private void inspect() {
        sawMovement = false;
        for (IoLoop loop : loops) {
            sawMovement |= loop.inspect();
        }
    }

    private boolean needsWatching() {
        return sawMovement || loops.stream().anyMatch(IoLoop::isRunningJob);
    }

    private void warnOfBound() {
        if (threads.getMaximumPoolSize() > size && !threads.isShutdown() && !warnedOfBound.getAndSet(true)) {
            Log.warn("Callbacks are keeping all " + threadCount() + " I/O threads, so other handles must wait. Make"
                    + " them continue asynchronously instead of blocking, or give the Engine more threads.");
        }
    }
}
