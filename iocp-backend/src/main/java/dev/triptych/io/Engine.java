package dev.triptych.io;

import dev.triptych.core.ObjectDisposedException;
import dev.triptych.core.runtime.LibraryThread;
import dev.triptych.core.runtime.ThreadState;
import dev.triptych.io.driver.Driver;
import dev.triptych.io.driver.Endpoint;
import dev.triptych.io.loop.IoLoop;
import dev.triptych.io.loop.LoopGroup;
import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A driver with its I/O threads. Most programs use only the {@linkplain #shared shared} one, without naming it.
 *
 * <p>Each handle belongs to one of the engine's loops, and its callbacks run on the thread that reaped them. When a
 * callback keeps that thread for more than a few milliseconds, or blocks in one of the library's waits, another thread
 * takes the loop over. Threads are daemons and start on first use.
 *
 * <p><b>Thread:</b> callable from any thread.
 */
public final class Engine implements AutoCloseable {
    private static final int DEFAULT_SPARE_THREADS = 1024;

    /** Guarded by the class. */
    private static @Nullable Engine shared;

    private final Driver driver;
    private final LoopGroup loops;
    private final Runnable stopper = this::beginClose;

    // Guarded by this. Closed may also be read without the lock.
    private final Set<Handle> handles = new HashSet<>();
    private volatile boolean closed;

    Engine(Driver driver, int ioThreads, int maxThreads) {
        if (ioThreads < 0 || maxThreads < Math.max(1, ioThreads)) {
            throw new IllegalArgumentException("An engine cannot have " + ioThreads + " I/O threads under a bound of "
                    + maxThreads + ". Pass 0 or more threads, and a bound of at least that and at least 1.");
        }
        this.driver = driver;
        int size = ioThreads > 0
                ? ioThreads
                : Math.min(maxThreads, Runtime.getRuntime().availableProcessors());
        this.loops = new LoopGroup(driver, size, maxThreads);
    }

    /** The engine of every handle that was given no other. If it was closed, this makes a new one. */
    public static synchronized Engine shared() {
        if (shared == null || shared.closed) {
            shared = create(0);
        }
        return shared;
    }

    /** An engine with {@code ioThreads} loops (0 for one per processor), and up to 1,024 more threads for takeovers. */
    public static Engine create(int ioThreads) {
        int loops = ioThreads == 0 ? Runtime.getRuntime().availableProcessors() : ioThreads;
        return create(loops, loops + DEFAULT_SPARE_THREADS);
    }

    /**
     * An engine on the driver that the system property {@code triptych.engine} names.
     *
     * @param ioThreads how many loops run at once, or 0 for one per processor
     * @param maxThreads the bound on threads, those that callbacks are keeping included
     * @throws IllegalStateException if the property names a driver that cannot start
     */
    public static Engine create(int ioThreads, int maxThreads) {
        return new Engine(Drivers.named(System.getProperty(Drivers.PROPERTY, "auto")), ioThreads, maxThreads);
    }

    public String driverName() {
        return driver.name();
    }

    public int threadCount() {
        return loops.threadCount();
    }

    public synchronized int openHandles() {
        return handles.size();
    }

    /**
     * Closes every handle, which fails each pending operation once, and ends the threads. Unless it is called on an I/O
     * thread, it waits for the loops to stop. It does not wait for a callback that has been keeping its thread.
     */
    @Override
    public void close() {
        beginClose();
        if (ThreadState.current().ownQueue() == null) {
            loops.awaitStop();
        }
    }

    Driver driver() {
        return driver;
    }

    /** Ties an endpoint to a loop and makes its handle. The endpoint is closed if that fails. */
    synchronized <H extends Handle> H adopt(Endpoint endpoint, HandleFactory<H> factory) throws IOException {
        IoLoop loop = null;
        try {
            if (closed) {
                throw new ObjectDisposedException("The Engine is closed. Create another, or use Engine.shared().");
            }
            LibraryThread.stoppers().add(stopper);
            loop = loops.acquireLoop();
            endpoint.attach(loop.reaper());
            H handle = factory.create(loop);
            handles.add(handle);
            return handle;
        } catch (IOException | RuntimeException e) {
            endpoint.close();
            if (loop != null) {
                loop.release();
            }
            throw e;
        }
    }

    synchronized void forget(Handle handle) {
        handles.remove(handle);
    }

    private void beginClose() {
        List<Handle> open;
        synchronized (this) {
            if (closed) {
                return;
            }
            closed = true;
            open = List.copyOf(handles);
        }
        open.forEach(Handle::close);
        loops.close();
        LibraryThread.stoppers().remove(stopper);
    }

    interface HandleFactory<H extends Handle> {
        H create(IoLoop loop) throws IOException;
    }
}
