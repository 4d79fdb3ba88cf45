package dev.triptych.io.driver;

import java.io.IOException;
import java.net.SocketAddress;
import java.net.SocketOption;
import java.nio.ByteBuffer;

/** An endpoint with an address. */
public interface SocketEndpoint extends Endpoint {
    /** Binds the socket. A listener also starts to listen, with room for {@code backlog} connections. */
    void bind(SocketAddress local, int backlog) throws IOException;

    SocketAddress localAddress() throws IOException;

    /** The peer of a connected socket. */
    SocketAddress remoteAddress() throws IOException;

    /**
     * Moves into a heap buffer what a stream socket has waiting, if anything. No read is pending meanwhile. The end of the
     * stream is left for the next read to find.
     */
    default void readWaiting(ByteBuffer into) throws IOException {}

    boolean supports(SocketOption<?> option);

    <T> void setOption(SocketOption<T> option, T value) throws IOException;

    <T> T getOption(SocketOption<T> option) throws IOException;
}
