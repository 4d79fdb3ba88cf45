package dev.triptych.io.nio;

import dev.triptych.io.driver.Request;
import java.io.IOException;
import java.net.SocketAddress;
import java.nio.ByteBuffer;
import java.nio.channels.SocketChannel;

/** A stream socket. */
final class NioSocket extends NioEndpoint<SocketChannel> {
    /** The selection in which a read last emptied the socket. */
    private int drainedInRound = -1;

    NioSocket(SocketChannel channel) throws IOException {
        super(channel);
    }

    @Override
    boolean attempt(Request request, boolean ready) throws IOException {
        return switch (request.kind()) {
            case READ -> read(request, ready);
            case WRITE -> transferred(request, channel.write(request.buffer()));
            case CONNECT ->
                ready ? channel.finishConnect() : channel.connect(request.address()) || channel.finishConnect();
            case SHUTDOWN_OUTPUT -> {
                channel.shutdownOutput();
                yield true;
            }
            case ACCEPT -> throw new IllegalArgumentException("Only a listener accepts.");
        };
    }

    private boolean read(Request request, boolean ready) throws IOException {
        ByteBuffer buffer = request.buffer();
        if (!buffer.hasRemaining()) {
            return ready || channel.socket().getInputStream().available() > 0;
        }
        if (!ready && reaper().isServing(drainedInRound)) {
            // Emptied microseconds ago. Asking again would be a third system call for each request and reply.
            return false;
        }
        int count = channel.read(buffer);
        if (ready && count > 0 && buffer.hasRemaining()) {
            drainedInRound = reaper().round();
        }
        return transferred(request, count);
    }

    private static boolean transferred(Request request, int count) {
        request.succeed(count);
        return count != 0;
    }

    @Override
    public void bind(SocketAddress local, int backlog) throws IOException {
        channel.bind(local);
    }

    @Override
    public SocketAddress remoteAddress() throws IOException {
        return channel.getRemoteAddress();
    }
}
