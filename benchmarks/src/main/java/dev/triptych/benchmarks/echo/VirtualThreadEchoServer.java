package dev.triptych.benchmarks.echo;

import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.StandardSocketOptions;
import java.nio.ByteBuffer;
import java.nio.channels.ServerSocketChannel;
import java.nio.channels.SocketChannel;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;

/** Blocking echo, with a virtual thread and a reused direct buffer for each connection. Argument: {@code BUFFER_SIZE}. */
public final class VirtualThreadEchoServer {
    private static final Queue<ByteBuffer> SPARE_BUFFERS = new ConcurrentLinkedQueue<>();

    private VirtualThreadEchoServer() {}

    public static void main(String[] args) throws Exception {
        // By name, since this is compiled for Java 17.
        Executor threads = (Executor)
                Executors.class.getMethod("newVirtualThreadPerTaskExecutor").invoke(null);
        try (ServerSocketChannel listener = ServerSocketChannel.open()) {
            listener.bind(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 4096);
            System.out.println(listener.socket().getLocalPort());
            while (listener.isOpen()) {
                SocketChannel channel = listener.accept().setOption(StandardSocketOptions.TCP_NODELAY, true);
                ByteBuffer buffer = Objects.requireNonNullElseGet(
                        SPARE_BUFFERS.poll(), () -> ByteBuffer.allocateDirect(Integer.parseInt(args[0])));
                threads.execute(() -> echo(channel, buffer));
            }
        }
    }

    private static void echo(SocketChannel channel, ByteBuffer buffer) {
        try (channel) {
            while (channel.read(buffer.clear()) > 0) {
                channel.write(buffer.flip());
            }
        } catch (IOException reset) {
            SPARE_BUFFERS.add(buffer);
        }
    }
}
