package dev.triptych.tour.lessons;

import dev.triptych.core.diagnostics.Diagnostics;
import dev.triptych.io.Engine;
import dev.triptych.io.SocketHandle;
import dev.triptych.tap.TapSocket;
import java.io.Closeable;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.channels.ServerSocketChannel;
import java.nio.channels.SocketChannel;
import java.nio.charset.StandardCharsets;

/** The two ends of a loopback connection. It is made with the JDK's blocking calls, which leave no steps to read past. */
record Wire(TapSocket near, TapSocket far) implements Closeable {
    static Wire open() throws IOException {
        return open(Engine.shared());
    }

    static Wire open(Engine engine) throws IOException {
        try (ServerSocketChannel listener = ServerSocketChannel.open()) {
            listener.bind(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0));
            SocketHandle near = SocketHandle.adopt(SocketChannel.open(listener.getLocalAddress()), engine);
            return new Wire(TapSocket.of(near), TapSocket.of(SocketHandle.adopt(listener.accept(), engine)));
        }
    }

    /** Sends text from the far end to the near one. */
    void deliver(String text) {
        Diagnostics.name(far.writeAsync(StandardCharsets.UTF_8.encode(text)), "the peer's write")
                .join();
    }

    /** Ends the stream that the near end reads. */
    void hangUp() {
        Diagnostics.name(far.shutdownOutputAsync(), "the peer's hang-up").join();
    }

    @Override
    public void close() throws IOException {
        try (near) {
            far.close();
        }
    }
}
