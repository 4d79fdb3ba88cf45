package dev.triptych.io;

import dev.triptych.core.ObjectDisposedException;
import dev.triptych.io.driver.Endpoint;
import dev.triptych.io.loop.IoLoop;
import java.io.IOException;
import java.net.SocketAddress;
import java.net.SocketOption;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;

/**
 * One of the system's sockets, owned by an {@link Engine}. It stays open, and the engine keeps it, until it is closed.
 *
 * <p><b>Thread:</b> callable from any thread.
 */
public abstract sealed class Handle implements java.io.Closeable permits SocketHandle, ListenerHandle {
    final Engine engine;
    final Endpoint endpoint;
    final IoLoop loop;
    private final AtomicBoolean closed = new AtomicBoolean();

    Handle(Engine engine, Endpoint endpoint, IoLoop loop) {
        this.engine = engine;
        this.endpoint = endpoint;
        this.loop = loop;
    }

    abstract List<Lane> lanes();

    public abstract SocketAddress localAddress();

    public final <T> void setOption(SocketOption<T> option, T value) throws IOException {
        requireOpen();
        endpoint.setOption(option, value);
    }

    public final <T> T getOption(SocketOption<T> option) throws IOException {
        requireOpen();
        return endpoint.getOption(option);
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
            engine.forget(this);
            loop.release();
        }
    }

    final void requireOpen() {
        if (!isOpen()) {
            throw new ObjectDisposedException("The " + this + " is closed. Start no operation on it after closing it,"
                    + " one of its views or its engine.");
        }
    }
}
