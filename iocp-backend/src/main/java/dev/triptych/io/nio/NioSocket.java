package dev.triptych.io.nio;

import dev.triptych.io.driver.BusyException;
import dev.triptych.io.driver.Request;
import dev.triptych.io.driver.Rounds;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.SocketAddress;
import java.net.SocketException;
import java.net.UnixDomainSocketAddress;
import java.nio.ByteBuffer;
import java.nio.channels.SocketChannel;

/** A stream socket. */
final class NioSocket extends NioEndpoint<SocketChannel> {
    /** The selection in which a read last emptied the socket. */
    private int drainedInRound = Rounds.NONE;

    NioSocket(SocketChannel channel) throws IOException {
        super(channel);
    }

    @Override
    boolean attempt(Request request, boolean ready) throws IOException {
        return switch (request.kind()) {
            case READ -> read(request, ready);
            case WRITE -> transferred(request, channel.write(request.buffer()));
            case CONNECT -> ready ? channel.finishConnect() : connect(request.address());
            case SHUTDOWN_OUTPUT -> {
                channel.shutdownOutput();
                yield true;
            }
            default -> throw new IllegalArgumentException("A connection cannot " + request.kind());
        };
    }

    @Override
    public void readWaiting(ByteBuffer into) throws IOException {
        try {
            channel.read(into);
        } catch (IOException | RuntimeException | OutOfMemoryError e) {
            throw failure(e);
        }
    }

    private boolean read(Request request, boolean ready) throws IOException {
        ByteBuffer buffer = request.buffer();
        if (!buffer.hasRemaining()) {
            // The JDK cannot say how much waits on a Unix-domain socket, so there the selector answers.
            return ready
                    || (channel.getLocalAddress() instanceof InetSocketAddress
                            && channel.socket().getInputStream().available() > 0);
        }
        if (!ready && reaper().rounds.isServing(drainedInRound)) {
            return false;
        }
        boolean finished = transferred(request, channel.read(buffer));
        if (ready) {
            drainedInRound = reaper().rounds.ifEmptiedBy(request);
        }
        return finished;
    }

    private static boolean transferred(Request request, int count) {
        request.succeed(count);
        return count != 0;
    }

    private boolean connect(SocketAddress remote) throws IOException {
        try {
            return channel.connect(remote) || channel.finishConnect();
        } catch (SocketException e) {
            // A full backlog of a Unix-domain socket has no type of its own in the JDK, unlike a refusal or a denial.
            boolean full = e.getClass() == SocketException.class
                    && remote instanceof UnixDomainSocketAddress
                    && String.valueOf(e.getMessage()).contains("temporarily unavailable");
            throw full ? new BusyException() : e;
        }
    }

    @Override
    public SocketAddress remoteAddress() throws IOException {
        return channel.getRemoteAddress();
    }
}
