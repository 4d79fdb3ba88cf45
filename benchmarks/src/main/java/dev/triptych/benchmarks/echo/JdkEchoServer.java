package dev.triptych.benchmarks.echo;

import java.io.EOFException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.StandardSocketOptions;
import java.nio.ByteBuffer;
import java.nio.channels.AsynchronousChannelGroup;
import java.nio.channels.AsynchronousServerSocketChannel;
import java.nio.channels.AsynchronousSocketChannel;
import java.nio.channels.CompletionHandler;
import java.util.concurrent.Executors;

/** Echo on the JDK's asynchronous channels, with direct buffers. Arguments: {@code default|fixed BUFFER_SIZE}. */
public final class JdkEchoServer {
    private JdkEchoServer() {}

    public static void main(String[] args) throws Exception {
        AsynchronousChannelGroup group = args[0].equals("fixed")
                ? AsynchronousChannelGroup.withFixedThreadPool(
                        Runtime.getRuntime().availableProcessors(), Executors.defaultThreadFactory())
                : null;
        try (var listener = AsynchronousServerSocketChannel.open(group)) {
            listener.bind(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 4096);
            System.out.println(((InetSocketAddress) listener.getLocalAddress()).getPort());
            while (listener.isOpen()) {
                AsynchronousSocketChannel channel =
                        listener.accept().get().setOption(StandardSocketOptions.TCP_NODELAY, true);
                new Connection(channel, ByteBuffer.allocateDirect(Integer.parseInt(args[1]))).completed(0, false);
            }
        }
    }

    /** The attachment says whether the finished operation was a read. */
    private record Connection(AsynchronousSocketChannel channel, ByteBuffer buffer)
            implements CompletionHandler<Integer, Boolean> {
        @Override
        public void completed(Integer count, Boolean wasRead) {
            if (count < 0) {
                failed(new EOFException(), wasRead);
            } else if (wasRead) {
                channel.write(buffer.flip(), false, this);
            } else if (count > 0 && buffer.hasRemaining()) {
                channel.write(buffer, false, this);
            } else {
                channel.read(buffer.clear(), true, this);
            }
        }

        @Override
        public void failed(Throwable error, Boolean wasRead) {
            try {
                channel.close();
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }
}
