package dev.triptych.io.natives;

import java.io.IOException;
import java.net.Inet6Address;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.SocketAddress;
import java.net.SocketException;
import java.net.UnixDomainSocketAddress;
import java.nio.ByteBuffer;

/** Reads and writes {@code struct sockaddr}, whose layouts Linux and Windows share. */
public final class SocketAddresses {
    /** Room for an address of any family. */
    public static final int MAX_LENGTH = 112;

    private static final int UNIX_PATH = 2;
    private static final int MAX_UNIX_PATH = 107;

    private SocketAddresses() {}

    /** Writes into zeroed memory for a socket of {@code family}, and returns the length. */
    public static int write(SocketAddress address, int family, ByteBuffer to, int at) throws SocketException {
        to.putShort(at, (short) family);
        if (address instanceof UnixDomainSocketAddress unix) {
            byte[] path = unix.getPath().isAbsolute() ? PathBytes.of(unix.getPath()) : PathBytes.ofName(unix.getPath());
            if (path.length > MAX_UNIX_PATH) {
                throw new SocketException("Unix domain path too long");
            }
            to.put(at + UNIX_PATH, path);
            return UNIX_PATH + path.length + 1;
        }
        InetSocketAddress inet = (InetSocketAddress) address;
        to.put(at + 2, (byte) (inet.getPort() >> 8)).put(at + 3, (byte) inet.getPort());
        InetAddress host = inet.getAddress();
        if (family == Sockets.AF_INET) {
            if (host instanceof Inet6Address) {
                throw new SocketException("An IPv4 socket cannot use the address " + address);
            }
            to.put(at + 4, host.getAddress());
            return 16;
        }
        if (host instanceof Inet6Address six) {
            to.put(at + 8, six.getAddress()).putInt(at + 24, six.getScopeId());
        } else if (!host.isAnyLocalAddress()) {
            to.putShort(at + 18, (short) -1).put(at + 20, host.getAddress()); // mapped into IPv6
        }
        return 28;
    }

    static SocketAddress read(ByteBuffer from, int at, int length) throws IOException {
        int family = from.getShort(at);
        if (family == Sockets.AF_UNIX) {
            int size = 0;
            while (UNIX_PATH + size < length && from.get(at + UNIX_PATH + size) != 0) {
                size++;
            }
            return UnixDomainSocketAddress.of(new String(bytes(from, at + UNIX_PATH, size), PathBytes.CHARSET));
        }
        int port = Byte.toUnsignedInt(from.get(at + 2)) << 8 | Byte.toUnsignedInt(from.get(at + 3));
        if (family == Sockets.AF_INET) {
            return new InetSocketAddress(InetAddress.getByAddress(bytes(from, at + 4, 4)), port);
        }
        byte[] host = bytes(from, at + 8, 16);
        int scope = from.getInt(at + 24);
        return new InetSocketAddress(
                scope == 0 ? InetAddress.getByAddress(host) : Inet6Address.getByAddress(null, host, scope), port);
    }

    private static byte[] bytes(ByteBuffer from, int at, int count) {
        byte[] bytes = new byte[count];
        from.get(at, bytes);
        return bytes;
    }
}
