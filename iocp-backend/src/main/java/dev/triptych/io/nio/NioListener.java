package dev.triptych.io.nio;

import dev.triptych.io.driver.Request;
import java.io.IOException;
import java.net.SocketAddress;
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

    @Override
    public void bind(SocketAddress local, int backlog) throws IOException {
        channel.bind(local, backlog);
    }
}
