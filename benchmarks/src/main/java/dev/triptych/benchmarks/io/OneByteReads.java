package dev.triptych.benchmarks.io;

import dev.triptych.io.SocketHandle;
import dev.triptych.tap.TapSocket;
import java.io.IOException;
import java.net.StandardSocketOptions;
import java.nio.ByteBuffer;
import java.nio.channels.AsynchronousChannelGroup;
import java.nio.channels.AsynchronousSocketChannel;
import java.nio.channels.ServerSocketChannel;
import java.nio.channels.SocketChannel;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** A peer sends a block, which is then read one byte at a time into a heap buffer. */
@State(Scope.Thread)
@OperationsPerInvocation(OneByteReads.BLOCK)
@SuppressWarnings("NullAway.Init") // JMH sets the states up
public class OneByteReads {
    static final int BLOCK = 32 * 1024;

    private final ByteBuffer one = ByteBuffer.allocate(1);

    /** The sending end. */
    @State(Scope.Thread)
    public static class Peer {
        private final ByteBuffer block = ByteBuffer.allocateDirect(BLOCK);
        private ServerSocketChannel listener;
        private @Nullable SocketChannel accepted;

        @Setup
        public void listen() throws IOException {
            listener = ServerSocketChannel.open().bind(Ours.ANY_PORT);
        }

        void send() throws IOException {
            if (accepted == null) {
                accepted = listener.accept().setOption(StandardSocketOptions.TCP_NODELAY, true);
            }
            accepted.write(block.clear());
        }
    }

    private @Nullable SocketHandle socket;
    private @Nullable AsynchronousSocketChannel channel;

    @Benchmark
    public void triptych(Ours ours, Peer peer) throws IOException {
        if (socket == null) {
            socket = TapSocket.connectAsync(peer.listener.getLocalAddress(), ours.settings)
                    .join()
                    .handle();
        }
        SocketHandle from = socket;
        peer.send();
        ours.repeat(BLOCK, () -> from.read(one.clear()));
    }

    @Benchmark
    public void jdk(Jdk jdk, Peer peer) throws Exception {
        if (channel == null) {
            channel = AsynchronousSocketChannel.open(
                    jdk.pool == null ? null : AsynchronousChannelGroup.withThreadPool(jdk.pool));
            channel.connect(peer.listener.getLocalAddress()).get();
        }
        AsynchronousSocketChannel from = channel;
        peer.send();
        Jdk.repeat(BLOCK, handler -> from.read(one.clear(), null, handler));
    }
}
