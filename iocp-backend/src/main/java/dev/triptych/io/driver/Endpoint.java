package dev.triptych.io.driver;

import java.io.IOException;
import java.net.SocketAddress;
import java.net.SocketOption;

/**
 * One of the system's sockets. Callable from any thread, and no method blocks. At most one request in each direction is
 * pending: a read or accept, and a write, connect or shutdown.
 */
public interface Endpoint {
    /** Ties this endpoint to the reaper of its requests. Called once, before the first request. */
    void attach(Reaper reaper) throws IOException;

    /**
     * Starts a request.
     *
     * @return true if it finished at once. Otherwise it comes out of the reaper exactly once, whatever happens
     */
    boolean start(Request request);

    /** Asks for a pending request to end soon. It may still succeed. Does nothing if it is no longer pending. */
    void cancel(Request request);

    /** Cancels the pending requests, which are still reaped, and frees the socket. Called once. */
    void close();

    /** Binds the socket. A listener also starts to listen, with room for {@code backlog} connections. */
    void bind(SocketAddress local, int backlog) throws IOException;

    SocketAddress localAddress() throws IOException;

    /** The peer of a connected socket. */
    SocketAddress remoteAddress() throws IOException;

    boolean supports(SocketOption<?> option);

    <T> void setOption(SocketOption<T> option, T value) throws IOException;

    <T> T getOption(SocketOption<T> option) throws IOException;
}
