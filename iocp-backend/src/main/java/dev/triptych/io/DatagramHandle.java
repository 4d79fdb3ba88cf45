package dev.triptych.io;

import dev.triptych.core.CancellationToken;
import dev.triptych.io.driver.Driver;
import dev.triptych.io.driver.Request;
import dev.triptych.io.driver.SocketEndpoint;
import dev.triptych.io.driver.SocketKind;
import dev.triptych.io.loop.IoLoop;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.SocketAddress;
import java.net.SocketException;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Objects;

/**
 * A UDP socket. {@code ApmDatagramSocket}, {@code EapDatagramSocket} and {@code TapDatagramSocket} are views of one.
 *
 * <p><b>Thread:</b> callable from any thread. Overlapping receives are served in order, and so are sends.
 *
 * <p><b>Cancellation:</b> a canceled operation has taken or sent no datagram.
 *
 * <p><b>Buffer:</b> the engine owns it until the operation completes, even after a cancel.
 */
public final class DatagramHandle extends NetworkHandle {
    private final Lane input = new Lane(this);
    private final Lane output = new Lane(this);
    private final SocketAddress local;

    private DatagramHandle(
            Engine engine, SocketEndpoint socket, IoLoop loop, SocketAddress address, SocketSettings settings)
            throws IOException {
        super(engine, socket, loop);
        settings.applyOptions(socket);
        settings.bind(socket, address);
        local = socket.localAddress();
    }

    /** Binds to {@code local}, which must be resolved. Port 0 picks a free port. */
    public static DatagramHandle bind(SocketAddress local, SocketSettings settings) throws IOException {
        Engine engine = settings.engine();
        Driver driver = engine.drivers.serving(requireResolved(requireInet(local)));
        SocketEndpoint socket = driver.openSocket(SocketKind.DATAGRAM, local);
        return engine.adopt(driver, socket, loop -> new DatagramHandle(engine, socket, loop, local, settings));
    }

    /** Takes the next datagram. If it does not fit, this fails with {@link DatagramTruncatedException}. */
    public Operation<Datagram> receive(ByteBuffer into) {
        Transfers.requireWritable(into);
        return (PromptOperation<Datagram>) (token, completion) -> new Receive(into, token, completion).start();
    }

    /** Sends the buffer's remaining bytes as one datagram, and gives their count. The address must be resolved. */
    public Operation<Integer> send(ByteBuffer from, SocketAddress to) {
        Objects.requireNonNull(from, "from");
        requireInet(to);
        return (PromptOperation<Integer>) (token, completion) -> new Send(from, to, token, completion).start();
    }

    @Override
    public SocketAddress localAddress() {
        return local;
    }

    @Override
    public String toString() {
        return "datagram socket at " + local;
    }

    @Override
    List<Lane> lanes() {
        return List.of(input, output);
    }

    private static SocketAddress requireInet(SocketAddress address) {
        if (Objects.requireNonNull(address, "address") instanceof InetSocketAddress) {
            return address;
        }
        throw new IllegalArgumentException("The address " + address + " is not one of UDP. Pass an InetSocketAddress.");
    }

    private final class Receive extends LaneOperation<Datagram> {
        private final ByteBuffer buffer;
        private int room;

        Receive(ByteBuffer buffer, CancellationToken token, Completion<? super Datagram> completion) {
            super(Request.Kind.RECEIVE, input, token, completion);
            this.buffer = buffer;
        }

        @Override
        boolean prepare(Request request) {
            room = buffer.remaining();
            request.prepare(kind, buffer, null, Request.NO_POSITION);
            return true;
        }

        @Override
        boolean absorb(Request request) {
            if (request.count() > room) {
                fail(new DatagramTruncatedException(request.count(), room, request.address()));
            } else {
                succeed(new Datagram(request.count(), request.address()));
            }
            return true;
        }
    }

    private final class Send extends LaneOperation<Integer> {
        private final ByteBuffer buffer;
        private final SocketAddress to;

        Send(ByteBuffer buffer, SocketAddress to, CancellationToken token, Completion<? super Integer> completion) {
            super(Request.Kind.SEND, output, token, completion);
            this.buffer = buffer;
            this.to = to;
        }

        @Override
        boolean prepare(Request request) {
            try {
                if (buffer.remaining() >= Request.MAX_DATAGRAM) {
                    throw new SocketException(
                            "A datagram cannot hold " + buffer.remaining() + " bytes. Split them up.");
                }
                request.prepare(kind, buffer, requireResolved(to), Request.NO_POSITION);
                return true;
            } catch (IOException e) {
                fail(e);
                return false;
            }
        }

        @Override
        boolean absorb(Request request) {
            succeed(request.count());
            return true;
        }
    }
}
