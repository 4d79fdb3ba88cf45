package dev.triptych.io.iocp;

import com.sun.jna.Function;
import com.sun.jna.Native;
import com.sun.jna.Pointer;
import dev.triptych.io.natives.Sockets;
import java.io.IOException;
import java.net.BindException;
import java.net.ConnectException;
import java.net.NoRouteToHostException;
import java.net.SocketException;
import java.util.Map;

/** The calls of Winsock, for 64-bit systems. Tests extend this with a fake. */
class Winsock implements Sockets {
    static final int SOL_SOCKET = 0xffff;
    static final int WSAEMSGSIZE = 10040;

    private static final int FLAGS_OVERLAPPED_NOT_INHERITED = 0x01 | 0x80;
    private static final Map<String, OptionCode> OPTIONS = Map.of(
            "SO_REUSEADDR", new OptionCode(SOL_SOCKET, 0x4),
            "SO_KEEPALIVE", new OptionCode(SOL_SOCKET, 0x8),
            "SO_BROADCAST", new OptionCode(SOL_SOCKET, 0x20),
            "SO_LINGER", new OptionCode(SOL_SOCKET, 0x80),
            "SO_SNDBUF", new OptionCode(SOL_SOCKET, 0x1001),
            "SO_RCVBUF", new OptionCode(SOL_SOCKET, 0x1002),
            "IP_TOS", new OptionCode(0, 3),
            "TCP_NODELAY", new OptionCode(IPPROTO_TCP, 1),
            "IPV6_V6ONLY", new OptionCode(IPPROTO_IPV6, 27));

    private final Kernel32 kernel;

    Winsock(Kernel32 kernel) {
        this.kernel = kernel;
    }

    static Winsock load(Kernel32 kernel) throws IOException {
        Native.register(Winsock.class, "ws2_32");
        Winsock winsock = new Winsock(kernel);
        int error = winsock.WSAStartup((short) 0x0202, new byte[512]);
        if (error != 0) {
            throw new IOException("WSAStartup failed: " + kernel.message(error));
        }
        return winsock;
    }

    native int WSAStartup(short version, byte[] data);

    native long WSASocketW(int family, int type, int protocol, long info, int group, int flags);

    native int closesocket(long socket);

    native int ioctlsocket(long socket, int command, long argument);

    native int WSAIoctl(
            long socket,
            int code,
            long in,
            int inSize,
            long out,
            int outSize,
            long returned,
            long overlapped,
            long routine);

    native int WSARecv(long socket, long buffers, int count, long received, long flags, long overlapped, long routine);

    native int WSASend(long socket, long buffers, int count, long sent, int flags, long overlapped, long routine);

    native int WSASendTo(
            long socket,
            long buffers,
            int count,
            long sent,
            int flags,
            long to,
            int length,
            long overlapped,
            long routine);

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

    @Override
    public native int sendto(long socket, long buffer, long size, int flags, long address, int length);

    /** Calls AcceptEx or ConnectEx, which are known only by address. */
    boolean callExtension(long function, Object... arguments) {
        return Function.getFunction(new Pointer(function)).invokeInt(arguments) != 0;
    }

    @Override
    public long open(int family, int type) {
        return WSASocketW(family, type, 0, 0, 0, FLAGS_OVERLAPPED_NOT_INHERITED);
    }

    @Override
    public void closeSocket(long socket) {
        closesocket(socket);
    }

    @Override
    public int lastError() {
        return kernel.lastError();
    }

    @Override
    public boolean wouldBlock(int error) {
        return error == 10035;
    }

    // A failure has one code when a call returns it, and another when a packet carries it. Both are listed.

    @Override
    public boolean isStale(int error) {
        return switch (error) {
            case 10054, 64, 1234 -> true; // reset, or for a datagram, a closed port
            case 10053, 1236 -> true; // aborted
            case 10052 -> true; // a datagram's time to live ran out
            case 10057, 59 -> true; // not connected
            default -> false;
        };
    }

    @Override
    public SocketException exception(int error) {
        String message = kernel.message(error);
        return switch (error) {
            case 10061, 1225 -> new ConnectException(message); // refused
            case 10065, 1232 -> new NoRouteToHostException(message);
            case 10048, 10049, 10013 -> new BindException(message); // in use, not available, denied
            default -> new SocketException(message);
        };
    }

    @Override
    public int inet6Family() {
        return 23;
    }

    @Override
    public int lingerFieldBytes() {
        return Short.BYTES;
    }

    @Override
    public Map<String, OptionCode> optionCodes() {
        return OPTIONS;
    }
}
