package dev.triptych.io.uring;

import com.sun.jna.Native;
import com.sun.jna.Platform;
import dev.triptych.io.natives.Sockets;
import java.net.BindException;
import java.net.ConnectException;
import java.net.NoRouteToHostException;
import java.net.SocketException;
import java.util.Map;

/** The C library of 64-bit Linux. Its numbers are the same on x86-64 and AArch64, except where the code asks. */
final class Libc implements Sockets {
    static final int EPERM = 1;
    static final int ENOENT = 2;
    static final int EINTR = 4;
    static final int EAGAIN = 11;
    static final int EACCES = 13;
    static final int EBUSY = 16;
    static final int EEXIST = 17;
    static final int ENOSYS = 38;
    static final int EADDRINUSE = 98;
    static final int EADDRNOTAVAIL = 99;
    static final int ECONNABORTED = 103;
    static final int ENOBUFS = 105;
    static final int EISCONN = 106;
    static final int ENOTCONN = 107;
    static final int ETIMEDOUT = 110;
    static final int ECONNREFUSED = 111;
    static final int EHOSTUNREACH = 113;
    static final int EALREADY = 114;
    static final int EINPROGRESS = 115;
    static final int ECANCELED = 125;

    /** For {@code open}, {@code socket}, {@code accept4} and {@code eventfd} alike. */
    static final int CLOEXEC = 0x80000;

    static final int NONBLOCK = 0x800;

    private static final int SOL_SOCKET = 1;
    private static final Map<String, OptionCode> OPTIONS = Map.ofEntries(
            Map.entry("SO_REUSEADDR", new OptionCode(SOL_SOCKET, 2)),
            Map.entry("SO_BROADCAST", new OptionCode(SOL_SOCKET, 6)),
            Map.entry("SO_SNDBUF", new OptionCode(SOL_SOCKET, 7, true)),
            Map.entry("SO_RCVBUF", new OptionCode(SOL_SOCKET, 8, true)),
            Map.entry("SO_KEEPALIVE", new OptionCode(SOL_SOCKET, 9)),
            Map.entry("SO_LINGER", new OptionCode(SOL_SOCKET, 13)),
            Map.entry("SO_REUSEPORT", new OptionCode(SOL_SOCKET, 15)),
            Map.entry("IP_TOS", new OptionCode(0, 1)),
            Map.entry("TCP_NODELAY", new OptionCode(IPPROTO_TCP, 1)),
            Map.entry("TCP_KEEPIDLE", new OptionCode(IPPROTO_TCP, 4)),
            Map.entry("TCP_KEEPINTERVAL", new OptionCode(IPPROTO_TCP, 5)),
            Map.entry("TCP_KEEPCOUNT", new OptionCode(IPPROTO_TCP, 6)),
            Map.entry("IPV6_V6ONLY", new OptionCode(IPPROTO_IPV6, 26)));

    static final Libc C = new Libc();

    static {
        Native.register(Libc.class, Platform.C_LIBRARY_NAME);
    }

    private Libc() {}

    native long syscall(long number, long a, long b, long c, long d, long e, long f);

    native long mmap(long address, long length, int protection, int flags, int fd, long offset);

    native int munmap(long address, long length);

    native int eventfd(int initial, int flags);

    native int eventfd_read(int fd, long value);

    native int eventfd_write(int fd, long value);

    native int openat(int directory, byte[] path, int flags, int mode);

    native long lseek(int fd, long offset, int whence);

    native int close(int fd);

    native int socket(int family, int type, int protocol);

    native int connect(long socket, long address, int length);

    native int accept4(long socket, long address, long length, int flags);

    native String strerror(int error);

    @Override
    public native int bind(long socket, long address, int length);

    @Override
    public native int listen(long socket, int backlog);

    @Override
    public native int getsockname(long socket, long address, long length);

    @Override
    public native int getpeername(long socket, long address, long length);

    @Override
    public native int setsockopt(long socket, int level, int name, long value, int length);

    @Override
    public native int getsockopt(long socket, int level, int name, long value, long length);

    @Override
    public native int shutdown(long socket, int how);

    @Override
    public native int recvfrom(long socket, long buffer, long size, int flags, long address, long length);

    /** The JVM ignores SIGPIPE, so a write to a closed peer only fails. */
    @Override
    public native int sendto(long socket, long buffer, long size, int flags, long address, int length);

    @Override
    public long open(int family, int type) {
        return socket(family, type | NONBLOCK | CLOEXEC, 0);
    }

    @Override
    public void closeSocket(long socket) {
        close((int) socket);
    }

    @Override
    public int lastError() {
        return Native.getLastError();
    }

    @Override
    public boolean wouldBlock(int error) {
        return error == EAGAIN || error == EINTR;
    }

    @Override
    public boolean isStale(int error) {
        return error == ENOTCONN || error == ECONNABORTED;
    }

    @Override
    public SocketException exception(int error) {
        String message = strerror(error);
        return switch (error) {
            case ECONNREFUSED -> new ConnectException(message);
            case EHOSTUNREACH -> new NoRouteToHostException(message);
            case EADDRINUSE, EADDRNOTAVAIL, EACCES -> new BindException(message);
            default -> new SocketException(message);
        };
    }

    @Override
    public int inet6Family() {
        return 10;
    }

    @Override
    public int lingerFieldBytes() {
        return Integer.BYTES;
    }

    @Override
    public Map<String, OptionCode> optionCodes() {
        return OPTIONS;
    }
}
