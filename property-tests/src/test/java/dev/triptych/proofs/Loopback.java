package dev.triptych.proofs;

import static org.assertj.core.api.Assertions.assertThat;

import dev.triptych.core.ThreadPool;
import dev.triptych.io.EngineSettings;
import dev.triptych.io.ListenerHandle;
import dev.triptych.io.SocketHandle;
import dev.triptych.tap.TapListener;
import dev.triptych.tap.TapSocket;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.Socket;
import java.nio.ByteBuffer;

/** A connection whose peer is a blocking socket. */
final class Loopback extends Rig {
    final ListenerHandle listener;
    final Socket peer = new Socket();
    final SocketHandle socket;

    Loopback() {
        this("auto");
    }

    Loopback(String driver) {
        this(EngineSettings.DEFAULT.withDriver(driver).withIoThreads(1));
    }

    Loopback(EngineSettings engineSettings) {
        super(engineSettings);
        try {
            listener = ListenerHandle.bind(ANY_PORT, settings);
            peer.connect(listener.localAddress());
            socket = TapListener.of(listener).acceptAsync().join().handle();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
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
    void closePeers() throws IOException {
        peer.close();
    }
}
