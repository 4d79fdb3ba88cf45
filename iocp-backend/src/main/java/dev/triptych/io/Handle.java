package dev.triptych.io;

import dev.triptych.core.ObjectDisposedException;
import dev.triptych.core.TimeProvider;
import dev.triptych.core.Timeout;
import dev.triptych.core.runtime.Nanos;
import dev.triptych.io.driver.Endpoint;
import dev.triptych.io.driver.Request;
import dev.triptych.io.loop.IoLoop;
import java.io.Closeable;
import java.net.SocketTimeoutException;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;

/**
 * One of the system's sockets, pipes or files, owned by an {@link Engine}. It stays open, and the engine keeps it, until
 * it is closed.
 *
 * <p><b>Thread:</b> callable from any thread.
 */
public abstract sealed class Handle implements Closeable permits NetworkHandle, FileHandle {
    final Engine engine;
    final Endpoint endpoint;
    final IoLoop loop;
    private final AtomicBoolean closed = new AtomicBoolean();
    private volatile @Nullable Limit readLimit;
    private volatile @Nullable Limit writeLimit;

    /** How long an operation may be pending. */
    record Limit(Duration timeout, TimeProvider clock) {
        static @Nullable Limit of(Duration timeout, TimeProvider clock) {
            return Nanos.of(timeout) == Nanos.NEVER ? null : new Limit(timeout, Objects.requireNonNull(clock, "clock"));
        }
    }

    Handle(Engine engine, Endpoint endpoint, IoLoop loop) {
        this.engine = engine;
        this.endpoint = endpoint;
        this.loop = loop;
    }

    abstract List<Lane> lanes();

    /** As {@link Endpoint#start}, under the lock of the request's lane. */
    boolean start(Request request) {
        return endpoint.start(request);
    }

    /** The endpoint has been closed. */
    void onClosed() {}

    public final void setReadTimeout(Duration timeout) {
        setReadTimeout(timeout, TimeProvider.system());
    }

    /**
     * Limits each later read, receive or accept, through any view. One that is still pending after that long is canceled,
     * and fails with {@link SocketTimeoutException}. As with any cancel, nothing is lost and the handle stays usable. The
     * default is {@link Timeout#INFINITE}.
     */
    public final void setReadTimeout(Duration timeout, TimeProvider clock) {
        readLimit = Limit.of(timeout, clock);
    }

    public final void setWriteTimeout(Duration timeout) {
        setWriteTimeout(timeout, TimeProvider.system());
    }

    /** Like {@link #setReadTimeout(Duration, TimeProvider)}, for the whole of each write. The exception counts its bytes. */
    public final void setWriteTimeout(Duration timeout, TimeProvider clock) {
        writeLimit = Limit.of(timeout, clock);
    }

    public final boolean isOpen() {
        return !closed.get();
    }

    /**
     * Closes the handle for all its views. Each pending operation then fails with {@link HandleClosedException}, on one
     * of the library's threads, unless its result came first. Starting another throws {@link ObjectDisposedException}.
     */
    @Override
    public final void close() {
        if (closed.compareAndSet(false, true)) {
            lanes().forEach(Lane::holdLoopWhilePending);
            endpoint.close();
            onClosed();
            engine.forget(this);
            loop.release();
        }
    }

    final @Nullable Limit limitOf(Request.Kind kind) {
        return switch (kind) {
            case READ, RECEIVE, ACCEPT -> readLimit;
            case WRITE, SEND -> writeLimit;
            case CONNECT, SHUTDOWN_OUTPUT, FLUSH -> null;
        };
    }

    final void requireOpen() {
        if (!isOpen()) {
            throw new ObjectDisposedException("The " + this + " is closed. Start no operation on it after closing it,"
                    + " one of its views or its engine.");
        }
    }
}
