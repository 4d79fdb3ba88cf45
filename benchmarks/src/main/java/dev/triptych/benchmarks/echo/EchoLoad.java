package dev.triptych.benchmarks.echo;

import java.io.EOFException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.StandardSocketOptions;
import java.nio.ByteBuffer;
import java.nio.channels.SelectionKey;
import java.nio.channels.Selector;
import java.nio.channels.SocketChannel;
import java.time.Duration;
import java.util.Arrays;
import java.util.SplittableRandom;

/** A closed-loop client on loopback: one request in flight on each connection, and every byte checked. */
final class EchoLoad implements AutoCloseable {
    private static final int KEPT_LATENCIES = 1 << 20;

    private final Selector selector = Selector.open();
    private final ByteBuffer pattern;
    private final int size;
    private final long pauseNanos;
    private final long[] latencies = new long[KEPT_LATENCIES];
    private long replies;

    EchoLoad(int port, int connections, int size, Duration pause) throws IOException {
        this.size = size;
        this.pauseNanos = pause.toNanos();
        byte[] bytes = new byte[size + 251];
        new SplittableRandom(size).nextBytes(bytes);
        pattern = ByteBuffer.allocateDirect(bytes.length).put(bytes);
        for (int i = 0; i < connections; i++) {
            SocketChannel channel = SocketChannel.open(new InetSocketAddress(InetAddress.getLoopbackAddress(), port));
            channel.setOption(StandardSocketOptions.TCP_NODELAY, true).setOption(StandardSocketOptions.SO_LINGER, 0);
            SelectionKey key = channel.configureBlocking(false).register(selector, SelectionKey.OP_READ);
            key.attach(new Connection(key, channel));
        }
        for (SelectionKey key : selector.keys()) {
            ((Connection) key.attachment()).request();
        }
    }

    /** Spins, so that no server pays to wake it. Returns the number of replies. */
    long drive(Duration duration) throws IOException {
        replies = 0;
        long end = System.nanoTime() + duration.toNanos();
        while (System.nanoTime() - end < 0) {
            selector.selectNow(key -> ((Connection) key.attachment()).onReady());
        }
        return replies;
    }

    /** A percentile of the last {@link #drive}, in microseconds. */
    double latency(double fraction) {
        int count = (int) Math.min(replies, KEPT_LATENCIES);
        Arrays.sort(latencies, 0, count);
        return latencies[(int) (count * fraction)] / 1e3;
    }

    @Override
    public void close() throws IOException {
        for (SelectionKey key : selector.keys()) {
            key.channel().close();
        }
        selector.close();
    }

    private final class Connection {
        private final SelectionKey key;
        private final SocketChannel channel;
        private final ByteBuffer out = pattern.duplicate();
        private final ByteBuffer in = ByteBuffer.allocateDirect(size);
        private int offset;
        private long sentAt;

        Connection(SelectionKey key, SocketChannel channel) {
            this.key = key;
            this.channel = channel;
        }

        void request() throws IOException {
            offset = (offset + 1) % (pattern.capacity() - size);
            out.limit(offset + size).position(offset);
            in.clear();
            sentAt = System.nanoTime();
            send();
        }

        private void send() throws IOException {
            channel.write(out);
            key.interestOps(SelectionKey.OP_READ | (out.hasRemaining() ? SelectionKey.OP_WRITE : 0));
        }

        void onReady() {
            try {
                if (out.hasRemaining()) {
                    send();
                }
                if (channel.read(in) < 0) {
                    throw new EOFException("The server closed a connection.");
                }
                if (!in.hasRemaining()) {
                    if (!in.flip().equals(out.position(offset))) {
                        throw new IOException("The server echoed the wrong bytes.");
                    }
                    latencies[(int) (replies++ % KEPT_LATENCIES)] = System.nanoTime() - sentAt;
                    for (long start = System.nanoTime(); pauseNanos > 0 && System.nanoTime() - start < pauseNanos; ) {
                        Thread.onSpinWait();
                    }
                    request();
                }
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }
}
