package dev.triptych.io;

import dev.triptych.io.driver.PipeAddress;
import dev.triptych.io.driver.Request;
import dev.triptych.io.driver.SocketEndpoint;
import dev.triptych.io.loop.IoLoop;
import dev.triptych.io.nio.NioDriver;
import java.io.IOException;
import java.net.SocketAddress;
import java.nio.ByteBuffer;
import java.nio.channels.SocketChannel;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A TCP or Unix-domain connection. {@code ApmSocket}, {@code EapSocket} and {@code TapSocket} are views of one.
 *
 * <p><b>Thread:</b> callable from any thread. Reads and writes are independent of each other.
 */
public final class SocketHandle extends NetworkHandle implements StreamHandle {
    private final Transfers input = new Transfers(new Lane(this), Cursor.NONE);
    private final Transfers output;
    private final @Nullable ReadAhead readAhead;

    // Set once, before the handle is given to its user.
    private @Nullable SocketAddress local;
    private @Nullable SocketAddress remote;

    /** The address is any of the kind that this socket has. */
    SocketHandle(Engine engine, SocketEndpoint socket, IoLoop loop, SocketAddress address) {
        super(engine, socket, loop);
        boolean messages =
                address instanceof PipeAddress pipe && pipe.carriesMessages(); // each must be one system call
        output = new Transfers(new Lane(this), Cursor.NONE, messages ? Integer.MAX_VALUE : Transfers.HEAP_WINDOW);
        readAhead = address instanceof PipeAddress ? null : new ReadAhead();
    }

    /**
     * Connects to {@code remote}. An {@linkplain java.net.InetSocketAddress#createUnresolved unresolved} address is looked up on
     * the pool, and its addresses are tried in turn. The wildcard address means loopback.
     *
     * <p><b>Cancellation:</b> ends a look-up or a connect at once, and leaves no socket open.
     */
    public static Operation<SocketHandle> connect(SocketAddress remote, SocketSettings settings) {
        return Connector.operation(requireKnown(remote), settings, false);
    }

    public static SocketHandle adopt(SocketChannel channel) throws IOException {
        return adopt(channel, Engine.shared());
    }

    /** Takes over a connected channel, which becomes non-blocking and is served by {@code nio}. Do not use it afterwards. */
    public static SocketHandle adopt(SocketChannel channel, Engine engine) throws IOException {
        engine.requireOpen();
        if (!channel.isOpen() || !channel.isConnected()) {
            throw new IllegalArgumentException(
                    "The channel is not connected. Connect it first, or use SocketHandle.connect.");
        }
        SocketAddress remote = channel.getRemoteAddress();
        SocketEndpoint socket = NioDriver.adopt(channel);
        return engine.adopt(
                engine.drivers.nio(),
                socket,
                loop -> new SocketHandle(engine, socket, loop, remote).connected(null, remote));
    }

    /** As in .NET, a read into a buffer with no room waits for data, and then gives 0 and consumes nothing. */
    @Override
    public Operation<Integer> read(ByteBuffer into) {
        return input.read(into, false);
    }

    @Override
    public Operation<Integer> readExactly(ByteBuffer into) {
        return input.read(into, true);
    }

    @Override
    public Operation<Integer> write(ByteBuffer from) {
        return output.write(from);
    }

    @Override
    public Operation<Long> write(List<ByteBuffer> from) {
        return output.write(from);
    }

    /**
     * Ends the stream that the peer reads, after the writes already queued. Reading goes on, and later writes fail.
     *
     * <p><b>Cancellation:</b> only before its turn has come.
     */
    public Operation<@Nullable Void> shutdownOutput() {
        return LaneOperation.command(Request.Kind.SHUTDOWN_OUTPUT, null, output.lane());
    }

    @Override
    public SocketAddress localAddress() {
        return Objects.requireNonNull(local);
    }

    public SocketAddress remoteAddress() {
        return Objects.requireNonNull(remote);
    }

    @Override
    public String toString() {
        return remote == null ? "connection" : "connection to " + remote;
    }

    @Override
    List<Lane> lanes() {
        return List.of(input.lane(), output.lane());
    }

    @Override
    boolean start(Request request) {
        return (readAhead != null && request.kind() == Request.Kind.READ)
                ? readAhead.start(request, socket)
                : super.start(request);
    }

    boolean lastReadMidMessage() {
        return input.lane().lastReadMidMessage();
    }

    Operation<@Nullable Void> connectTo(SocketAddress address) {
        return LaneOperation.command(Request.Kind.CONNECT, address, output.lane());
    }

    /** Notes the addresses, asking for those not given, so that they stay readable after a reset or a close. */
    SocketHandle connected(@Nullable SocketAddress knownLocal, @Nullable SocketAddress knownRemote) throws IOException {
        local = knownLocal != null ? knownLocal : socket.localAddress();
        remote = knownRemote != null ? knownRemote : socket.remoteAddress();
        return this;
    }
}
