package dev.triptych.io;

import dev.triptych.io.driver.PipeAddress;
import dev.triptych.io.driver.SocketEndpoint;
import dev.triptych.io.loop.IoLoop;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.SocketAddress;
import java.net.SocketOption;
import java.net.UnixDomainSocketAddress;
import java.net.UnknownHostException;
import java.util.Objects;

/** A handle with an address and socket options. */
public abstract sealed class NetworkHandle extends Handle permits SocketHandle, ListenerHandle, DatagramHandle {
    final SocketEndpoint socket;

    NetworkHandle(Engine engine, SocketEndpoint socket, IoLoop loop) {
        super(engine, socket, loop);
        this.socket = socket;
    }

    public abstract SocketAddress localAddress();

    public final <T> void setOption(SocketOption<T> option, T value) throws IOException {
        requireOpen();
        socket.setOption(option, Objects.requireNonNull(value, "value"));
    }

    public final <T> T getOption(SocketOption<T> option) throws IOException {
        requireOpen();
        return socket.getOption(option);
    }

    static SocketAddress requireKnown(SocketAddress address) {
        Objects.requireNonNull(address, "address");
        if (address instanceof InetSocketAddress
                || address instanceof UnixDomainSocketAddress
                || address instanceof PipeAddress) {
            return address;
        }
        throw new IllegalArgumentException("The address " + address
                + " is of no known kind. Pass an InetSocketAddress or a UnixDomainSocketAddress.");
    }

    static SocketAddress requireResolved(SocketAddress address) throws UnknownHostException {
        if (requireKnown(address) instanceof InetSocketAddress inet && inet.isUnresolved()) {
            throw new UnknownHostException("The address " + address + " is unresolved. Only a connect looks names up.");
        }
        return address;
    }
}
