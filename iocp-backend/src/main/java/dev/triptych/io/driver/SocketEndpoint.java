package dev.triptych.io.driver;

import java.io.IOException;
import java.net.SocketAddress;
import java.net.SocketOption;

/** An endpoint with an address. */
public interface SocketEndpoint extends Endpoint {
    /** Binds the socket. A listener also starts to listen, with room for {@code backlog} connections. */
    void bind(SocketAddress local, int backlog) throws IOException;

    SocketAddress localAddress() throws IOException;

    /** The peer of a connected socket. */
    SocketAddress remoteAddress() throws IOException;

    boolean supports(SocketOption<?> option);

    <T> void setOption(SocketOption<T> option, T value) throws IOException;

    <T> T getOption(SocketOption<T> option) throws IOException;
}
