package dev.triptych.io;

import dev.triptych.core.ThrowingFunction;
import dev.triptych.core.Timeout;
import dev.triptych.core.runtime.Nanos;
import dev.triptych.io.driver.Driver;
import dev.triptych.io.driver.SocketEndpoint;
import dev.triptych.io.driver.SocketKind;
import java.io.IOException;
import java.net.BindException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.SocketAddress;
import java.net.SocketException;
import java.net.SocketOption;
import java.net.SocketTimeoutException;
import java.net.UnknownHostException;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What must be chosen before a socket connects or binds. Immutable: start from {@link #DEFAULT}. */
public final class SocketSettings {
    /** The shared engine; the system's options, name look-up and connect timeout; and a backlog of up to 4,096. */
    public static final SocketSettings DEFAULT = new SocketSettings(new Values());

    /** Changed only before it is stored here. */
    private final Values values;

    private SocketSettings(Values values) {
        this.values = values;
    }

    public SocketSettings withEngine(Engine engine) {
        return with(copy -> copy.engine = Objects.requireNonNull(engine, "engine"));
    }

    /** A listener passes the options that are not its own, such as {@code TCP_NODELAY}, to each connection. */
    public <T> SocketSettings withOption(SocketOption<T> option, T value) {
        Setting<T> added =
                new Setting<>(Objects.requireNonNull(option, "option"), Objects.requireNonNull(value, "value"));
        return with(copy -> copy.options =
                Stream.concat(values.options.stream(), Stream.of(added)).toList());
    }

    /** How many connections may wait for a listener to accept them. */
    public SocketSettings withBacklog(int backlog) {
        if (backlog < 1) {
            throw new IllegalArgumentException("A backlog of " + backlog + " holds no connection. Pass 1 or more.");
        }
        return with(copy -> copy.backlog = backlog);
    }

    /** The address that an outgoing connection comes from. */
    public SocketSettings withLocalAddress(SocketAddress localAddress) {
        return with(copy -> copy.localAddress = NetworkHandle.requireKnown(localAddress));
    }

    /** Looks host names up in place of the system. It runs on the pool, and may block. */
    public SocketSettings withResolver(ThrowingFunction<String, List<InetAddress>> resolver) {
        return with(copy -> copy.resolver = Objects.requireNonNull(resolver, "resolver"));
    }

    /** Limits a whole connect, with its look-up. One that takes longer fails with {@link SocketTimeoutException}. */
    public SocketSettings withConnectTimeout(Duration timeout) {
        Duration checked = Nanos.of(timeout) == Nanos.NEVER ? Timeout.INFINITE : timeout;
        return with(copy -> copy.connectTimeout = checked);
    }

    Engine engine() {
        return values.engine != null ? values.engine : Engine.shared();
    }

    Duration connectTimeout() {
        return values.connectTimeout;
    }

    List<InetSocketAddress> resolve(InetSocketAddress name) throws Exception {
        List<InetAddress> addresses = values.resolver.apply(name.getHostString());
        if (addresses.isEmpty()) {
            throw new UnknownHostException(name.getHostString() + " has no address. Check the name.");
        }
        return addresses.stream()
                .map(address -> new InetSocketAddress(address, name.getPort()))
                .toList();
    }

    void configureOutgoing(SocketEndpoint socket) throws IOException {
        applyOptions(socket);
        if (values.localAddress != null) {
            bind(socket, NetworkHandle.requireResolved(values.localAddress));
        }
    }

    /** Sets a listener's own options, and returns the settings that are left for its connections. */
    SocketSettings configureListener(SocketEndpoint listener, SocketAddress local, Driver driver) throws IOException {
        Predicate<Setting<?>> isOwn = setting -> listener.supports(setting.option());
        SocketSettings left = with(copy ->
                copy.options = values.options.stream().filter(isOwn.negate()).toList());
        if (!left.values.options.isEmpty()) {
            // A bad option fails here, once, and not in every accept.
            SocketEndpoint probe = driver.openSocket(SocketKind.STREAM, local);
            try {
                left.applyOptions(probe);
            } finally {
                probe.close();
            }
        }
        with(copy -> copy.options = values.options.stream().filter(isOwn).toList())
                .applyOptions(listener);
        return left;
    }

    void bind(SocketEndpoint socket, SocketAddress local) throws IOException {
        try {
            socket.bind(local, values.backlog);
        } catch (SocketException e) {
            throw (BindException) new BindException(e.getMessage() + ": " + local).initCause(e);
        }
    }

    void applyOptions(SocketEndpoint socket) throws IOException {
        for (Setting<?> setting : values.options) {
            setting.applyTo(socket);
        }
    }

    private SocketSettings with(Consumer<Values> change) {
        Values copy = values.clone();
        change.accept(copy);
        return new SocketSettings(copy);
    }

    private static final class Values implements Cloneable {
        @Nullable
        Engine engine;

        List<Setting<?>> options = List.of();
        int backlog = 4096;

        @Nullable
        SocketAddress localAddress;

        ThrowingFunction<String, List<InetAddress>> resolver = host -> List.of(InetAddress.getAllByName(host));
        Duration connectTimeout = Timeout.INFINITE;

        @Override
        protected Values clone() {
            try {
                return (Values) super.clone();
            } catch (CloneNotSupportedException e) {
                throw new AssertionError(e);
            }
        }
    }

    private record Setting<T>(SocketOption<T> option, T value) {
        void applyTo(SocketEndpoint socket) throws IOException {
            socket.setOption(option, value);
        }
    }
}
