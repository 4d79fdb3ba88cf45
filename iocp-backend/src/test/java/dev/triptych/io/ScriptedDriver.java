package dev.triptych.io;

import dev.triptych.io.driver.Driver;
import dev.triptych.io.driver.FileEndpoint;
import dev.triptych.io.driver.FileMode;
import dev.triptych.io.driver.Reaper;
import dev.triptych.io.driver.Request;
import dev.triptych.io.driver.SocketEndpoint;
import dev.triptych.io.driver.SocketKind;
import java.io.IOException;
import java.lang.reflect.Proxy;
import java.net.SocketAddress;
import java.nio.file.Path;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;

/**
 * A driver in the manner of IOCP and io_uring, with the test as its kernel: a transfer stays pending, through any cancel
 * or close, until the test finishes it.
 */
final class ScriptedDriver implements Driver {
    private static final Object WAKE_UP = new Object();

    final AtomicInteger cancels = new AtomicInteger();
    private final BlockingQueue<Request> started = new LinkedBlockingQueue<>();
    private final BlockingQueue<Object> packets = new LinkedBlockingQueue<>();

    /** Moves some bytes of the oldest pending transfer, and finishes it. */
    void transfer(int count) throws InterruptedException {
        Request request = take(count);
        request.succeed(count);
        packets.add(request);
    }

    void abortAfter(int count) throws InterruptedException {
        Request request = take(count);
        request.abort(count);
        packets.add(request);
    }

    Request awaitPending() throws InterruptedException {
        Request request = started.take();
        started.add(request);
        return request;
    }

    boolean hasPending() {
        return !started.isEmpty();
    }

    private Request take(int count) throws InterruptedException {
        Request request = started.take();
        request.buffer().position(request.buffer().position() + count);
        return request;
    }

    @Override
    public String name() {
        return "scripted";
    }

    @Override
    public Reaper openReaper() {
        return new Reaper() {
            @Override
            public void reap(boolean wait, Consumer<Request> finished) throws IOException {
                try {
                    if ((wait ? packets.take() : packets.poll()) instanceof Request request) {
                        finished.accept(request);
                    }
                } catch (InterruptedException e) {
                    throw new IOException(e);
                }
            }

            @Override
            public void wake() {
                packets.add(WAKE_UP);
            }

            @Override
            public void close() {}
        };
    }

    @Override
    public boolean serves(SocketAddress address) {
        return true;
    }

    @Override
    public boolean serves(Path file, FileMode mode) {
        return false;
    }

    @Override
    public FileEndpoint openFile(Path file, FileMode mode) {
        throw new UnsupportedOperationException();
    }

    @Override
    public SocketEndpoint openSocket(SocketKind kind, SocketAddress remote) {
        return (SocketEndpoint) Proxy.newProxyInstance(
                SocketEndpoint.class.getClassLoader(),
                new Class<?>[] {SocketEndpoint.class},
                (self, method, args) -> switch (method.getName()) {
                    case "start" ->
                        ((Request) args[0]).kind() == Request.Kind.CONNECT || !started.add((Request) args[0]);
                    case "cancel" -> cancels.incrementAndGet();
                    default -> remote;
                });
    }
}
