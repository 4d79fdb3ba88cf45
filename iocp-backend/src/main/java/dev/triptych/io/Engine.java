package dev.triptych.io;

import dev.triptych.core.ObjectDisposedException;
import dev.triptych.core.diagnostics.Diagnostics;
import dev.triptych.core.runtime.LibraryThread;
import dev.triptych.core.runtime.Log;
import dev.triptych.core.runtime.ThreadState;
import dev.triptych.io.driver.Driver;
import dev.triptych.io.driver.Endpoint;
import dev.triptych.io.loop.IoLoop;
import dev.triptych.io.loop.LoopGroup;
import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.atomic.LongAdder;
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
    /** Guarded by the class. */
    private static @Nullable Engine shared;

    final Drivers drivers;
    final LongAdder pendingOperations = new LongAdder();

    private final LoopGroup loops;
    private final Runnable stopper = this::beginClose;

    // Guarded by this. Closed may also be read without the lock.
    private final Set<Handle> handles = new HashSet<>();
    private volatile boolean closed;

    Engine(Drivers drivers, EngineSettings settings) {
        this.drivers = drivers;
        int size = settings.ioThreads() > 0
                ? settings.ioThreads()
                : Runtime.getRuntime().availableProcessors();
        this.loops = new LoopGroup(
                Math.min(size, settings.maxThreads()), settings.maxThreads(), settings.keepAlive(), drivers::close);
    }

    /** The engine of every handle that was given no other. If it was closed, this makes a new one. */
    public static synchronized Engine shared() {
        if (shared == null || shared.closed) {
            boolean first = shared == null;
            shared = create(EngineSettings.DEFAULT);
            if (first && Boolean.getBoolean("triptych.jmx")) {
                publishCounters();
            }
        }
        return shared;
    }

    /** The bean follows whichever engine is the shared one. Failing to publish it must not stop I/O. */
    private static void publishCounters() {
        try {
            Diagnostics.publishCounters("engine", EngineStatistics.class, Engine::sharedStatistics);
        } catch (IllegalArgumentException | IllegalStateException refused) {
            Log.error("The engine's counters are not published.", refused);
        }
    }

    private static synchronized EngineStatistics sharedStatistics() {
        return Objects.requireNonNull(shared).statistics();
    }

    /** An engine with that many loops, or with 0, one for each processor. */
    public static Engine create(int ioThreads) {
        return create(EngineSettings.DEFAULT.withIoThreads(ioThreads));
    }

    /**
     * A new engine.
     *
     * @throws IllegalStateException if a driver is named and cannot start
     */
    public static Engine create(EngineSettings settings) {
        return new Engine(Drivers.choose(settings.driver()), settings);
    }

    /** {@code iocp}, {@code uring} or {@code nio}. */
    public String driverName() {
        return drivers.main().name();
    }

    /** One sentence on why that driver was chosen, with the cause if it is a fallback. */
    public String driverReason() {
        return drivers.reason();
    }

    /** See {@link EngineSettings#maxThreads}. */
    public void setMaxThreads(int maxThreads) {
        loops.setMaxThreads(EngineSettings.DEFAULT.withMaxThreads(maxThreads).maxThreads());
    }

    public synchronized EngineStatistics statistics() {
        return new EngineStatistics(
                loops.threadCount(),
                loops.availableThreads(),
                loops.queueLength(),
                pendingOperations.sum(),
                handles.size(),
                drivers.all().stream().mapToLong(Driver::nativeBytes).sum(),
                drivers.all().stream().mapToInt(Driver::nativeDescriptors).sum());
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

    void requireOpen() {
        if (closed) {
            throw new ObjectDisposedException("The Engine is closed. Create another, or use Engine.shared().");
        }
    }

    /** Ties an endpoint to the next of its driver's loops, and makes its handle. The endpoint is closed if that fails. */
    <H extends Handle> H adopt(Driver driver, Endpoint endpoint, HandleFactory<H> factory) throws IOException {
        return adopt(() -> loops.acquireLoop(driver), endpoint, factory);
    }

    /** Like the other, on the loop of a handle that has an operation pending. */
    <H extends Handle> H adoptBeside(Handle sibling, Endpoint endpoint, HandleFactory<H> factory) throws IOException {
        return adopt(
                () -> {
                    sibling.loop.retain();
                    return sibling.loop;
                },
                endpoint,
                factory);
    }

    private synchronized <H extends Handle> H adopt(LoopSource source, Endpoint endpoint, HandleFactory<H> factory)
            throws IOException {
        IoLoop loop = null;
        try {
            requireOpen();
            LibraryThread.stoppers().add(stopper);
            loop = source.acquire();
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

    private interface LoopSource {
        IoLoop acquire() throws IOException;
    }
}
