package dev.triptych.proofs;

import static org.assertj.core.api.Assertions.assertThat;

import dev.triptych.core.ErrorHandler;
import dev.triptych.core.Scope;
import dev.triptych.core.ThreadPool;
import dev.triptych.io.Engine;
import dev.triptych.io.ListenerHandle;
import dev.triptych.io.SocketHandle;
import dev.triptych.io.SocketSettings;
import dev.triptych.tap.TapListener;
import dev.triptych.tap.TapSocket;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.CopyOnWriteArrayList;

/** A connection on an engine with one I/O thread, whose peer is a blocking socket. Closing it checks for stray errors. */
final class Loopback implements AutoCloseable {
    final Engine engine = Engine.create(1);
    final SocketSettings settings = SocketSettings.DEFAULT.withEngine(engine);
    final ListenerHandle listener;
    final Socket peer = new Socket();
    final SocketHandle socket;

    private final List<Throwable> strayErrors = new CopyOnWriteArrayList<>();
    private final Scope errorHandler = ErrorHandler.install(strayErrors::add);

    Loopback() {
        try {
            listener = ListenerHandle.bind(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), settings);
            peer.connect(listener.localAddress());
            socket = TapListener.of(listener).acceptAsync().join().handle();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static byte[] randomBytes(int count) {
        byte[] bytes = new byte[count];
        new SplittableRandom(count).nextBytes(bytes);
        return bytes;
    }

    void send(byte... bytes) throws IOException {
        peer.getOutputStream().write(bytes);
    }

    /** Sends from another thread, and then ends the stream. */
    void sendAll(byte[] bytes) {
        ThreadPool.queueUserWorkItem(() -> {
            send(bytes);
            peer.shutdownOutput();
        });
    }

    /** Returns once data has arrived, and consumes none. */
    void awaitData() {
        assertThat(TapSocket.of(socket).readAsync(ByteBuffer.allocate(0)).join())
                .isZero();
    }

    @Override
    public void close() throws IOException {
        engine.close();
        peer.close();
        errorHandler.close();
        assertThat(strayErrors).isEmpty();
    }
}
