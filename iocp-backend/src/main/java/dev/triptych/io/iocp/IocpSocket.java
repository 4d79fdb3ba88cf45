package dev.triptych.io.iocp;

import static dev.triptych.io.iocp.Kernel32.ERROR_IO_PENDING;
import static dev.triptych.io.iocp.Kernel32.ERROR_MORE_DATA;
import static dev.triptych.io.iocp.Kernel32.ERROR_OPERATION_ABORTED;

import dev.triptych.io.driver.Reaper;
import dev.triptych.io.driver.Request;
import dev.triptych.io.driver.Rounds;
import dev.triptych.io.driver.SocketKind;
import dev.triptych.io.natives.NativeSocket;
import dev.triptych.io.natives.SocketAddresses;
import dev.triptych.io.natives.Sockets;
import java.io.IOException;
import java.net.ConnectException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.SocketAddress;
import java.net.SocketException;
import java.net.SocketOption;
import java.net.StandardSocketOptions;
import java.nio.ByteBuffer;
import java.util.Objects;
import java.util.Set;
import java.util.UUID;
import java.util.function.LongToIntFunction;
import org.jspecify.annotations.Nullable;

/**
 * An overlapped socket. A direct buffer goes to the system as it is. A heap buffer or a datagram waits by a read of no
 * bytes and is then filled without blocking, so an idle socket holds no staging memory.
 */
final class IocpSocket extends NativeSocket<IocpCall> {
    // The layout of a call's structure after its OVERLAPPED.
    private static final int WSABUF = IocpCall.AFTER_OVERLAPPED;
    private static final int FLAGS = WSABUF + 16;
    private static final int RECEIVED = FLAGS + 4;
    private static final int ADDRESSES = RECEIVED + 12;

    /** AcceptEx wants 16 bytes more than the longest address, for each of the two. */
    private static final int ACCEPT_ADDRESS_SIZE = 28 + 16;

    /** The system locks a buffer's pages while it has it. */
    private static final int MAX_TRANSFER = 1 << 20;

    private static final int SO_UPDATE_ACCEPT_CONTEXT = 0x700b;
    private static final int SO_UPDATE_CONNECT_CONTEXT = 0x7010;
    private static final Set<Integer> TIMED_OUT = Set.of(10060, 121);

    private final IocpDriver driver;
    private final Winsock winsock;
    private @Nullable IocpReaper reaper;
    private boolean skipsOnSuccess;
    private boolean bound;
    private long extension;

    IocpSocket(IocpDriver driver, Opened opened, SocketKind kind) {
        super(driver, driver.winsock, opened, kind);
        this.driver = driver;
        this.winsock = driver.winsock;
    }

    @Override
    public synchronized void attach(Reaper reaper) throws IOException {
        this.reaper = (IocpReaper) reaper;
        this.reaper.associate(socket);
        SocketControls controls = controls();
        controls.makeNonBlocking();
        // With a datagram that does not fit, the return value would not tell whether a packet follows.
        skipsOnSuccess = kind != SocketKind.DATAGRAM && controls.trySkipOnSuccess();
    }

    @Override
    public synchronized void bind(SocketAddress local, int backlog) throws IOException {
        super.bind(local, backlog);
        bound = true;
    }

    /** Windows lets a listener restart anyway, and its SO_REUSEADDR would let it take a port that is in use. */
    @Override
    public synchronized <T> void setOption(SocketOption<T> option, T value) throws IOException {
        if (kind != SocketKind.LISTENER || !option.equals(StandardSocketOptions.SO_REUSEADDR)) {
            super.setOption(option, value);
        }
    }

    @Override
    protected IocpCall newCall(Request request) {
        return new IocpCall(this, request);
    }

    @Override
    protected boolean begin(IocpCall call) throws IOException {
        return switch (call.request.kind()) {
            case READ -> read(call);
            case RECEIVE -> tryReceive(call) || awaitReadiness(call, Sockets.MSG_PEEK);
            case WRITE -> {
                long buffers = describeBuffer(call);
                yield issue(call, overlapped -> errorOf(winsock.WSASend(socket, buffers, 1, 0, 0, overlapped, 0)));
            }
            case SEND -> tryWrite(call) || send(call);
            case ACCEPT -> accept(call);
            case CONNECT -> connect(call);
            case SHUTDOWN_OUTPUT -> shutdownOutput();
            case FLUSH -> throw new IllegalArgumentException("Only a file is flushed.");
        };
    }

    private boolean read(IocpCall call) throws IOException {
        ByteBuffer buffer = call.request.buffer();
        if (buffer.isDirect() && buffer.hasRemaining()) {
            long buffers = describeBuffer(call);
            return issue(
                    call,
                    overlapped -> errorOf(winsock.WSARecv(socket, buffers, 1, 0, overlapped + FLAGS, overlapped, 0)));
        }
        return (!wasJustDrained() && tryRead(call)) || awaitReadiness(call, 0);
    }

    private boolean awaitReadiness(IocpCall call, int flags) throws IOException {
        if (call.isCanceled()) {
            return aborted(call);
        }
        call.awaitsReadiness = true;
        call.structure()
                .bytes
                .putLong(WSABUF, 0)
                .putLong(WSABUF + 8, call.overlapped() + ADDRESSES)
                .putInt(FLAGS, flags);
        return issue(call, overlapped -> {
            int error = errorOf(winsock.WSARecv(socket, overlapped + WSABUF, 1, 0, overlapped + FLAGS, overlapped, 0));
            return error == Winsock.WSAEMSGSIZE ? ERROR_MORE_DATA : error;
        });
    }

    private boolean send(IocpCall call) throws IOException {
        long buffers = describeBuffer(call);
        int length = SocketAddresses.write(call.request.address(), family, call.structure().bytes, ADDRESSES);
        return issue(
                call,
                overlapped -> errorOf(
                        winsock.WSASendTo(socket, buffers, 1, 0, 0, overlapped + ADDRESSES, length, overlapped, 0)));
    }

    private boolean accept(IocpCall call) throws IOException {
        long acceptEx = extension(SocketControls.ACCEPT_EX);
        Opened accepting = open(winsock, family, Sockets.SOCK_STREAM);
        call.accepting = accepting;
        driver.noteOpened();
        return issue(
                call,
                overlapped -> driver.kernel.errorUnless(winsock.callExtension(
                        acceptEx,
                        socket,
                        accepting.socket(),
                        overlapped + ADDRESSES,
                        0,
                        ACCEPT_ADDRESS_SIZE,
                        ACCEPT_ADDRESS_SIZE,
                        overlapped + RECEIVED,
                        overlapped)));
    }

    private boolean connect(IocpCall call) throws IOException {
        InetSocketAddress remote = (InetSocketAddress) call.request.address();
        if (!bound) {
            bind(new InetSocketAddress(InetAddress.getByAddress(new byte[4]), 0), 0); // ConnectEx does not do so itself
        }
        if (remote.getAddress().isLoopbackAddress()) {
            controls().refuseWithoutRetrying();
        }
        long connectEx = extension(SocketControls.CONNECT_EX);
        int length = SocketAddresses.write(remote, family, call.structure().bytes, ADDRESSES);
        return issue(
                call,
                overlapped -> driver.kernel.errorUnless(winsock.callExtension(
                        connectEx, socket, overlapped + ADDRESSES, length, 0L, 0, overlapped + RECEIVED, overlapped)));
    }

    @Override
    protected boolean resume(IocpCall call, int error, int count) throws IOException {
        Request.Kind what = call.request.kind();
        if (what == Request.Kind.ACCEPT) {
            return accepted(call, error);
        }
        if (error == ERROR_OPERATION_ABORTED) {
            return aborted(call, count);
        }
        if (what == Request.Kind.RECEIVE && (error == 0 || error == ERROR_MORE_DATA || winsock.isStale(error))) {
            return again(call);
        }
        if (error != 0) {
            throw what == Request.Kind.CONNECT && TIMED_OUT.contains(error)
                    ? new ConnectException(driver.kernel.message(error))
                    : winsock.exception(error);
        }
        if (what == Request.Kind.CONNECT) {
            winsock.check(winsock.setsockopt(socket, Winsock.SOL_SOCKET, SO_UPDATE_CONNECT_CONTEXT, 0, 0));
            return true;
        }
        if (call.awaitsReadiness) {
            return (!call.isCanceled() && tryRead(call)) ? noteReaped(call) : awaitReadiness(call, 0);
        }
        return call.transferred(count);
    }

    /** Whatever the packet says, the socket that was made for it is now either handed on or closed. */
    private boolean accepted(IocpCall call, int packetError) throws IOException {
        Opened accepting = Objects.requireNonNull(call.accepting);
        driver.noteClosed();
        int error = packetError;
        if (error == 0) {
            call.structure().bytes.putLong(WSABUF, socket);
            error = errorOf(winsock.setsockopt(
                    accepting.socket(),
                    Winsock.SOL_SOCKET,
                    SO_UPDATE_ACCEPT_CONTEXT,
                    call.overlapped() + WSABUF,
                    Long.BYTES));
        }
        if (error == 0) {
            call.request.accepted(new IocpSocket(driver, accepting, SocketKind.STREAM));
            return true;
        }
        winsock.closeSocket(accepting.socket());
        if (error == ERROR_OPERATION_ABORTED || winsock.isStale(error)) {
            return again(call); // one client that has already reset is no failure of the listener
        }
        throw winsock.exception(error);
    }

    private long describeBuffer(IocpCall call) {
        int size = Math.min(call.request.buffer().remaining(), MAX_TRANSFER);
        call.structure().bytes.putInt(WSABUF, size).putLong(WSABUF + 8, call.expose());
        return call.overlapped() + WSABUF;
    }

    private boolean issue(IocpCall call, LongToIntFunction function) throws IOException {
        int error = Objects.requireNonNull(reaper).issue(call, 0, skipsOnSuccess, function);
        return error != ERROR_IO_PENDING && resume(call, error, error == 0 ? call.immediateCount() : 0);
    }

    private int errorOf(int result) {
        return driver.kernel.errorUnless(result == 0);
    }

    /** A socket needs one of the two: a listener AcceptEx, and any other ConnectEx. */
    private long extension(UUID which) throws SocketException {
        if (extension == 0) {
            extension = controls().extension(which);
        }
        return extension;
    }

    private SocketControls controls() {
        return new SocketControls(driver, socket);
    }

    @Override
    protected void interrupt(IocpCall call) {
        driver.kernel.CancelIoEx(socket, call.overlapped());
    }

    @Override
    protected Rounds rounds() {
        return Objects.requireNonNull(reaper).rounds;
    }
}
