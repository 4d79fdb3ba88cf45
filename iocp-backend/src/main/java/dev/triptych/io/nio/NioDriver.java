package dev.triptych.io.nio;

import dev.triptych.io.driver.Driver;
import dev.triptych.io.driver.Endpoint;
import dev.triptych.io.driver.Reaper;
import java.io.IOException;
import java.net.SocketAddress;
import java.nio.channels.Selector;
import java.nio.channels.ServerSocketChannel;
import java.nio.channels.SocketChannel;

/** The portable driver. It turns a {@link Selector}'s readiness into completions by making each call itself. */
public final class NioDriver implements Driver {
    public NioDriver() {}

    @Override
    public String name() {
        return "nio";
    }

    @Override
    public Reaper openReaper() throws IOException {
        return new NioReaper();
    }

    @Override
    public Endpoint openSocket(SocketAddress remote) throws IOException {
        return new NioSocket(SocketChannel.open());
    }

    @Override
    public Endpoint openListener(SocketAddress local) throws IOException {
        return new NioListener(ServerSocketChannel.open());
    }
}
