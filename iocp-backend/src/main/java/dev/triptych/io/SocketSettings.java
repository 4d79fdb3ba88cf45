package dev.triptych.io;

import dev.triptych.core.ThrowingFunction;
import dev.triptych.io.driver.Driver;
import dev.triptych.io.driver.Endpoint;
import java.io.IOException;
import java.net.BindException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.SocketAddress;
import java.net.SocketOption;
import java.net.UnknownHostException;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What must be chosen before a socket connects or listens. Immutable: start from {@link #DEFAULT}. */
public final class SocketSettings {
    /** The shared engine, the system's options and name look-up, and a backlog of 4,096 or the system's limit. */
    public static final SocketSettings DEFAULT =
            new SocketSettings(null, List.of(), 4096, null, host -> List.of(InetAddress.getAllByName(host)));

    private final @Nullable Engine engine;
    private final List<Setting<?>> options;
    private final int backlog;
    private final @Nullable SocketAddress localAddress;
    private final ThrowingFunction<String, List<InetAddress>> resolver;

    private SocketSettings(
            @Nullable Engine engine,
            List<Setting<?>> options,
            int backlog,
            @Nullable SocketAddress localAddress,
            ThrowingFunction<String, List<InetAddress>> resolver) {
        this.engine = engine;
        this.options = options;
        this.backlog = backlog;
        this.localAddress = localAddress;
        this.resolver = resolver;
    }

    public SocketSettings withEngine(Engine engine) {
        return new SocketSettings(Objects.requireNonNull(engine, "engine"), options, backlog, localAddress, resolver);
    }

    /** A listener passes the options that are not its own, such as {@code TCP_NODELAY}, to each connection. */
    public <T> SocketSettings withOption(SocketOption<T> option, T value) {
        Setting<T> added =
                new Setting<>(Objects.requireNonNull(option, "option"), Objects.requireNonNull(value, "value"));
        return withOptions(Stream.concat(options.stream(), Stream.of(added)).toList());
    }

    /** How many connections may wait for a listener to accept them. */
    public SocketSettings withBacklog(int backlog) {
        if (backlog < 1) {
            throw new IllegalArgumentException("A backlog of " + backlog + " holds no connection. Pass 1 or more.");
        }
        return new SocketSettings(engine, options, backlog, localAddress, resolver);
    }

    /** The address that an outgoing connection comes from. */
    public SocketSettings withLocalAddress(SocketAddress localAddress) {
        return new SocketSettings(engine, options, backlog, SocketHandle.requireInet(localAddress), resolver);
    }

    /** Looks host names up in place of the system. It runs on the pool, and may block. */
    public SocketSettings withResolver(ThrowingFunction<String, List<InetAddress>> resolver) {
        return new SocketSettings(engine, options, backlog, localAddress, Objects.requireNonNull(resolver, "resolver"));
    }

    Engine engine() {
        return engine != null ? engine : Engine.shared();
    }

    List<InetSocketAddress> resolve(InetSocketAddress name) throws Exception {
        List<InetAddress> addresses = resolver.apply(name.getHostString());
        if (addresses.isEmpty()) {
            throw new UnknownHostException(name.getHostString() + " has no address. Check the name.");
        }
        return addresses.stream()
                .map(address -> new InetSocketAddress(address, name.getPort()))
                .toList();
    }

    void configureOutgoing(Endpoint socket) throws IOException {
        applyOptions(socket);
        if (localAddress != null) {
            socket.bind(localAddress, 0);
        }
    }

    /** Sets up and binds a listener, and returns the settings that are left for its connections. */
    SocketSettings configureListener(Endpoint listener, SocketAddress local, Driver driver) throws IOException {
        var isOwn = options.stream().collect(Collectors.partitioningBy(setting -> listener.supports(setting.option())));
        SocketSettings left = withOptions(Objects.requireNonNull(isOwn.get(false)));
        if (!left.options.isEmpty()) {
            // A bad option fails here, once, and not in every accept.
            Endpoint probe = driver.openSocket(local);
            try {
                left.applyOptions(probe);
            } finally {
                probe.close();
            }
        }
        withOptions(Objects.requireNonNull(isOwn.get(true))).applyOptions(listener);
        try {
            listener.bind(local, backlog);
        } catch (BindException e) {
            BindException named = new BindException(e.getMessage() + ": " + local);
            named.initCause(e);
            throw named;
        }
        return left;
    }

    void applyOptions(Endpoint endpoint) throws IOException {
        for (Setting<?> setting : options) {
            setting.applyTo(endpoint);
        }
    }

    private SocketSettings withOptions(List<Setting<?>> options) {
        return new SocketSettings(engine, options, backlog, localAddress, resolver);
    }

    private record Setting<T>(SocketOption<T> option, T value) {
        void applyTo(Endpoint endpoint) throws IOException {
            endpoint.setOption(option, value);
        }
    }
}
