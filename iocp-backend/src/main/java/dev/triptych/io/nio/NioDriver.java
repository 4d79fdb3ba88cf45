package dev.triptych.io.nio;

import dev.triptych.io.driver.Driver;
import dev.triptych.io.driver.FileEndpoint;
import dev.triptych.io.driver.FileMode;
import dev.triptych.io.driver.PipeAddress;
import dev.triptych.io.driver.Reaper;
import dev.triptych.io.driver.SocketEndpoint;
import dev.triptych.io.driver.SocketKind;
import java.io.IOException;
import java.net.SocketAddress;
import java.net.StandardProtocolFamily;
import java.net.UnixDomainSocketAddress;
import java.nio.channels.DatagramChannel;
import java.nio.channels.FileChannel;
import java.nio.channels.Selector;
import java.nio.channels.ServerSocketChannel;
import java.nio.channels.SocketChannel;
import java.nio.file.Path;

/** The portable driver. It turns a {@link Selector}'s readiness into completions, and does file I/O on the pool. */
public final class NioDriver implements Driver {
    public NioDriver() {}

    /** Takes over a connected channel. */
    public static SocketEndpoint adopt(SocketChannel channel) throws IOException {
        return new NioSocket(channel);
    }

    public static FileEndpoint adopt(FileChannel channel) {
        return new NioFile(channel);
    }

    @Override
    public String name() {
        return "nio";
    }

    @Override
    public Reaper openReaper() throws IOException {
        return new NioReaper();
    }

    @Override
    public boolean serves(SocketAddress address) {
        return !(address instanceof PipeAddress);
    }

    @Override
    public SocketEndpoint openSocket(SocketKind kind, SocketAddress address) throws IOException {
        boolean unix = address instanceof UnixDomainSocketAddress;
        return switch (kind) {
            case STREAM -> new NioSocket(unix ? SocketChannel.open(StandardProtocolFamily.UNIX) : SocketChannel.open());
            case LISTENER ->
                new NioListener(
                        unix ? ServerSocketChannel.open(StandardProtocolFamily.UNIX) : ServerSocketChannel.open());
            case DATAGRAM -> new NioDatagrams(DatagramChannel.open());
        };
    }

    @Override
    public boolean serves(Path file, FileMode mode) {
        return true;
    }

    @Override
    public FileEndpoint openFile(Path file, FileMode mode) throws IOException {
        return new NioFile(FileChannel.open(file, mode.options()));
    }
}
