package dev.triptych.io.natives;

import java.net.SocketException;
import java.util.Map;

/** The calls of the BSD socket interface that Linux and Winsock share. Each returns a negative number when it fails. */
public interface Sockets {
    int AF_UNIX = 1;
    int AF_INET = 2;
    int SOCK_STREAM = 1;
    int SOCK_DGRAM = 2;
    int IPPROTO_TCP = 6;
    int IPPROTO_IPV6 = 41;
    int MSG_PEEK = 2;
    int SHUT_WR = 1;

    /** Where an option lives, and whether the system reports twice what was set. */
    record OptionCode(int level, int name, boolean doubled) {
        public OptionCode(int level, int name) {
            this(level, name, false);
        }
    }

    int bind(long socket, long address, int length);

    int listen(long socket, int backlog);

    int getsockname(long socket, long address, long length);

    int getpeername(long socket, long address, long length);

    int setsockopt(long socket, int level, int name, long value, int length);

    int getsockopt(long socket, int level, int name, long value, long length);

    int shutdown(long socket, int how);

    int recvfrom(long socket, long buffer, long size, int flags, long address, long length);

    int sendto(long socket, long buffer, long size, int flags, long address, int length);

    /** Opens a socket that child processes do not inherit. */
    long open(int family, int type);

    void closeSocket(long socket);

    /** The error of this thread's last call. */
    int lastError();

    boolean wouldBlock(int error);

    /** Whether the error only says that an earlier datagram was not delivered, or that a peer has already gone. */
    boolean isStale(int error);

    /** The exception that the JDK throws for the same failure. */
    SocketException exception(int error);

    /** Throws the last error unless a call that gives 0 for success did. */
    default void check(int result) throws SocketException {
        if (result != 0) {
            throw exception(lastError());
        }
    }

    int inet6Family();

    /** The width of each of the two fields of {@code struct linger}. */
    int lingerFieldBytes();

    /** By the name of the JDK's option, and also {@code IPV6_V6ONLY}. */
    Map<String, OptionCode> optionCodes();
}
