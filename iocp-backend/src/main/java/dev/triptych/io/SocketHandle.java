package dev.triptych.io;

import dev.triptych.core.CancellationToken;
import dev.triptych.io.driver.Endpoint;
import dev.triptych.io.driver.Request;
import dev.triptych.io.loop.IoLoop;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.SocketAddress;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A TCP connection. {@code ApmSocket}, {@code EapSocket} and {@code TapSocket} are views of one.
 *
 * <p><b>Thread:</b> callable from any thread. Reads and writes are independent of each other.
 */
public final class SocketHandle extends Handle implements StreamHandle {
    private final Lane input = new Lane(this);
    private final Lane output = new Lane(this);

    // Set once, before the handle is given to its user.
    private @Nullable SocketAddress local;
    private @Nullable SocketAddress remote;

    SocketHandle(Engine engine, Endpoint endpoint, IoLoop loop) {
        super(engine, endpoint, loop);
    }

    /**
     * Connects to {@code remote}. An {@linkplain InetSocketAddress#createUnresolved unresolved} address is looked up on
     * the pool, and its addresses are tried in turn.
     *
     * <p><b>Cancellation:</b> ends a look-up or a connect at once, and leaves no socket open.
     */
    public static Operation<SocketHandle> connect(SocketAddress remote, SocketSettings settings) {
        InetSocketAddress address = requireInet(remote);
        Objects.requireNonNull(settings, "settings");
        return (token, completion) -> new Connector(settings, token, completion).connect(address);
    }

    /** As in .NET, a read into a buffer with no room waits for data, and then gives 0 and consumes nothing. */
    @Override
    public Operation<Integer> read(ByteBuffer into) {
        if (into.isReadOnly()) {
            throw new IllegalArgumentException("A read cannot fill a read-only buffer. Pass a writable one.");
        }
        return (PromptOperation<Integer>)
                (token, completion) -> new Transfer(Request.Kind.READ, into, input, token, completion).start();
    }

    @Override
    public Operation<Integer> write(ByteBuffer from) {
        Objects.requireNonNull(from, "from");
        return (PromptOperation<Integer>)
                (token, completion) -> new Transfer(Request.Kind.WRITE, from, output, token, completion).start();
    }

    /**
     * Ends the stream that the peer reads, after the writes already queued. Reading goes on, and later writes fail.
     *
     * <p><b>Cancellation:</b> none. To give up on it, cancel the writes before it.
     */
    public Operation<@Nullable Void> shutdownOutput() {
        return (token, completion) -> {
            new Command(Request.Kind.SHUTDOWN_OUTPUT, null, output, CancellationToken.NONE, completion).start();
        };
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
        return remote == null ? "socket" : "socket to " + remote;
    }

    @Override
    List<Lane> lanes() {
        return List.of(input, output);
    }

    void startConnect(SocketAddress address, CancellationToken token, Completion<@Nullable Void> completion) {
        new Command(Request.Kind.CONNECT, address, output, token, completion).start();
    }

    /** Notes the addresses, which then stay readable after a reset or a close. */
    SocketHandle connected() throws IOException {
        local = endpoint.localAddress();
        remote = endpoint.remoteAddress();
        return this;
    }

    static InetSocketAddress requireInet(SocketAddress address) {
        if (Objects.requireNonNull(address, "address") instanceof InetSocketAddress inet) {
            return inet;
        }
        throw new IllegalArgumentException("The address " + address + " is not one of TCP. Pass an InetSocketAddress.");
    }
}
