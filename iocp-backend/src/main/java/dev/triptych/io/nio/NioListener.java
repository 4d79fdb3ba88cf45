package dev.triptych.io.nio;

import dev.triptych.core.ErrorHandler;
import dev.triptych.io.driver.Request;
import java.io.IOException;
import java.net.SocketAddress;
import java.net.SocketException;
import java.nio.channels.ServerSocketChannel;
import java.nio.channels.SocketChannel;

/** A listening socket. */
final class NioListener extends NioEndpoint<ServerSocketChannel> {
    NioListener(ServerSocketChannel channel) throws IOException {
        super(channel);
    }

    @Override
    boolean attempt(Request request, boolean ready) throws IOException {
        SocketChannel connection = channel.accept();
        if (connection != null) {
            request.accepted(new NioSocket(connection));
        }
        return connection != null;
    }

    /** The port must be free, and refuse connections, by the time close returns. */
    @Override
    void afterClosingWhileRegistered() {
        try {
            reaper().releaseClosedChannels();
        } catch (IOException e) {
            ErrorHandler.report(e);
        }
    }

    @Override
    public void bind(SocketAddress local, int backlog) throws IOException {
        channel.bind(local, backlog);
    }

    @Override
    public SocketAddress remoteAddress() throws IOException {
        throw new SocketException("A listener has no peer.");
    }
}
