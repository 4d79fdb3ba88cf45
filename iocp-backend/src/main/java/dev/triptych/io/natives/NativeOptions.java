package dev.triptych.io.natives;

import dev.triptych.io.driver.SocketKind;
import java.net.SocketException;
import java.net.SocketOption;
import java.util.Objects;
import java.util.Set;

/** The JDK's socket options, set and read on a native socket. Those that a kind of socket has are the JDK's too. */
final class NativeOptions {
    private static final Set<String> OF_ALL = Set.of("SO_RCVBUF");
    private static final Set<String> OF_INTERNET = Set.of("SO_REUSEADDR", "SO_REUSEPORT");
    private static final Set<String> OF_STREAMS = Set.of("SO_SNDBUF", "SO_LINGER");
    private static final Set<String> OF_TCP =
            Set.of("SO_KEEPALIVE", "TCP_NODELAY", "TCP_KEEPIDLE", "TCP_KEEPINTERVAL", "TCP_KEEPCOUNT", "IP_TOS");
    private static final Set<String> OF_UDP = Set.of("SO_SNDBUF", "SO_BROADCAST", "IP_TOS");
    private static final int LENGTH = 8;

    private final Sockets api;
    private final NativeMemory memory;
    private final long socket;

    NativeOptions(Sockets api, NativeMemory memory, long socket) {
        this.api = api;
        this.memory = memory;
        this.socket = socket;
    }

    static boolean exists(String name, SocketKind kind, boolean internet) {
        return OF_ALL.contains(name)
                || (internet && OF_INTERNET.contains(name))
                || (kind == SocketKind.STREAM && (OF_STREAMS.contains(name) || (internet && OF_TCP.contains(name))))
                || (kind == SocketKind.DATAGRAM && OF_UDP.contains(name));
    }

    void set(String name, Object value) throws SocketException {
        int number = value instanceof Boolean flag ? (flag ? 1 : 0) : (Integer) value;
        boolean linger = name.equals("SO_LINGER");
        if (number < 0 && !linger) {
            throw new IllegalArgumentException(name + " cannot be " + number + ". Pass zero or more.");
        }
        Sockets.OptionCode code = code(name);
        try (var block = memory.structure()) {
            int length = linger ? 2 * api.lingerFieldBytes() : Integer.BYTES;
            if (!linger) {
                block.bytes.putInt(0, number);
            } else if (number >= 0) {
                block.bytes.putShort(0, (short) 1).putShort(api.lingerFieldBytes(), (short) Math.min(number, 0xffff));
            }
            api.check(api.setsockopt(socket, code.level(), code.name(), block.address, length));
        }
    }

    <T> T get(SocketOption<T> option) throws SocketException {
        Sockets.OptionCode code = code(option.name());
        boolean linger = option.name().equals("SO_LINGER");
        try (var block = memory.structure()) {
            block.bytes.putInt(LENGTH, linger ? 2 * api.lingerFieldBytes() : Integer.BYTES);
            api.check(api.getsockopt(socket, code.level(), code.name(), block.address, block.address + LENGTH));
            int number = block.bytes.getInt(0) / (code.doubled() ? 2 : 1);
            if (linger) {
                number = block.bytes.getShort(0) == 0 ? -1 : block.bytes.getChar(api.lingerFieldBytes());
            }
            return option.type().cast(option.type() == Boolean.class ? (Object) (number != 0) : (Object) number);
        }
    }

    private Sockets.OptionCode code(String name) {
        return Objects.requireNonNull(api.optionCodes().get(name));
    }
}
