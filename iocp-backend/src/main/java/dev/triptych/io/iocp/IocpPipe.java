package dev.triptych.io.iocp;

import static dev.triptych.io.iocp.Kernel32.INVALID_HANDLE;

import com.sun.jna.WString;
import dev.triptych.io.driver.BusyException;
import dev.triptych.io.driver.PipeAddress;
import dev.triptych.io.driver.Request;
import dev.triptych.io.driver.SocketEndpoint;
import java.io.IOException;
import java.net.BindException;
import java.net.SocketAddress;
import java.net.SocketException;
import java.net.SocketOption;

/**
 * One end of a named pipe, or a listener, whose handle is the instance that the next client will get. An instance joins
 * the listener's port to wait for that client, and a handle cannot change ports, so it stays on the listener's loop.
 */
final class IocpPipe extends IocpHandle implements SocketEndpoint {
    private static final int PIPE_ACCESS_DUPLEX = 3;
    private static final int FILE_FLAG_FIRST_PIPE_INSTANCE = 0x80000;
    private static final int PIPE_READMODE_MESSAGE = 2;
    private static final int PIPE_TYPE_MESSAGE = 4;
    private static final int PIPE_REJECT_REMOTE_CLIENTS = 8;
    private static final int PIPE_UNLIMITED_INSTANCES = 255;
    private static final int BUFFER_SIZE = 65_536;

    /** A server may learn who its client is, and may not act as that client. */
    private static final int SECURITY_IDENTIFICATION_ONLY = 0x100000 | 0x10000;

    private static final String OWNER_AND_SYSTEM = "D:P(A;;GA;;;OW)(A;;GA;;;SY)";
    private static final String ALSO_AUTHENTICATED_USERS = OWNER_AND_SYSTEM + "(A;;GRGW;;;AU)";

    private final PipeAddress address;
    private final boolean listens;

    IocpPipe(IocpDriver driver, PipeAddress address, boolean listens) {
        super(driver, INVALID_HANDLE);
        this.address = address;
        this.listens = listens;
    }

    @Override
    public synchronized void bind(SocketAddress local, int backlog) throws IOException {
        requireOpen();
        // On Windows the flag below is enough. Wine ignores it, so this asks first, which disturbs no server.
        int error = kernel.errorUnless(kernel.WaitNamedPipeW(new WString(address.toString()), 1));
        if (error == 0 || error == Kernel32.ERROR_SEM_TIMEOUT) {
            throw taken();
        }
        handle = newInstance(FILE_FLAG_FIRST_PIPE_INSTANCE);
    }

    private static BindException taken() {
        return new BindException("Another server has this pipe");
    }

    private long newInstance(int first) throws IOException {
        try (var attributes = memory().structure()) {
            int descriptorAt = 8;
            if (!kernel.parseSecurityDescriptor(
                    address.isOwnerOnly() ? OWNER_AND_SYSTEM : ALSO_AUTHENTICATED_USERS,
                    attributes.address + descriptorAt)) {
                throw new SocketException(kernel.message(kernel.lastError()));
            }
            attributes.bytes.putInt(0, 24);
            int mode = PIPE_REJECT_REMOTE_CLIENTS
                    | (address.carriesMessages() ? PIPE_TYPE_MESSAGE | PIPE_READMODE_MESSAGE : 0);
            long instance = kernel.CreateNamedPipeW(
                    new WString(address.toString()),
                    PIPE_ACCESS_DUPLEX | Kernel32.FILE_FLAG_OVERLAPPED | first,
                    mode,
                    PIPE_UNLIMITED_INSTANCES,
                    BUFFER_SIZE,
                    BUFFER_SIZE,
                    0,
                    attributes.address);
            int error = kernel.errorUnless(instance != INVALID_HANDLE);
            kernel.LocalFree(attributes.bytes.getLong(descriptorAt));
            if (error == Kernel32.ERROR_ACCESS_DENIED || error == Kernel32.ERROR_PIPE_BUSY) {
                throw taken();
            }
            return associated(instance, error);
        }
    }

    private long associated(long opened, int error) throws IOException {
        if (error != 0) {
            throw new SocketException(kernel.message(error));
        }
        try {
            reaper().associate(opened);
        } catch (IOException e) {
            kernel.CloseHandle(opened);
            throw e;
        }
        return opened;
    }

    @Override
    protected boolean begin(IocpCall call) throws IOException {
        long pipe = handle;
        return switch (call.request.kind()) {
            case READ, WRITE -> issue(call, 0, transfer(call));
            case ACCEPT -> issue(call, 0, overlapped -> kernel.errorUnless(kernel.ConnectNamedPipe(pipe, overlapped)));
            case CONNECT -> connect(call);
            default -> throw new SocketException("A named pipe cannot do that.");
        };
    }

    /** Opening a local pipe never waits. */
    private boolean connect(IocpCall call) throws IOException {
        int flags = Kernel32.FILE_FLAG_OVERLAPPED | SECURITY_IDENTIFICATION_ONLY;
        long opened = kernel.CreateFileW(
                new WString(address.toString()),
                Kernel32.GENERIC_READ | Kernel32.GENERIC_WRITE,
                0,
                0,
                Kernel32.OPEN_EXISTING,
                flags,
                0);
        int error = kernel.errorUnless(opened != INVALID_HANDLE);
        if (error == Kernel32.ERROR_PIPE_BUSY) {
            throw new BusyException();
        }
        handle = associated(opened, error);
        call.structure().bytes.putInt(0, PIPE_READMODE_MESSAGE);
        if (address.carriesMessages() && !kernel.SetNamedPipeHandleState(handle, call.structure().address, 0, 0)) {
            throw new IOException("The server of " + address + " sends bytes, not messages. Connect in byte mode.");
        }
        return true;
    }

    @Override
    protected boolean resume(IocpCall call, int error, int count) throws IOException {
        Request request = call.request;
        if (error == Kernel32.ERROR_OPERATION_ABORTED) {
            return aborted(call, count);
        }
        boolean reads = request.kind() == Request.Kind.READ;
        if (request.kind() == Request.Kind.ACCEPT) {
            // A client that came first, or that has even gone again, may have left bytes to read.
            if (error == 0 || error == Kernel32.ERROR_PIPE_CONNECTED || error == Kernel32.ERROR_NO_DATA) {
                return accepted(request);
            }
        } else if (error == Kernel32.ERROR_MORE_DATA) {
            request.succeedMidMessage(call.advance(count));
            return true;
        } else if (reads && (error == Kernel32.ERROR_BROKEN_PIPE || error == Kernel32.ERROR_PIPE_NOT_CONNECTED)) {
            return call.transferred(0);
        } else if (error == 0) {
            // An empty write of the peer's is not the end of the stream.
            return (reads && count == 0 && request.buffer().hasRemaining()) ? again(call) : call.transferred(count);
        }
        throw new SocketException(kernel.message(error));
    }

    /** The next instance comes first, so the name is never free for another server to take. */
    private boolean accepted(Request request) throws IOException {
        long next = newInstance(0);
        IocpPipe connection = new IocpPipe(driver, address, false);
        connection.handle = handle;
        request.accepted(connection);
        handle = next;
        return true;
    }

    @Override
    protected boolean holdsAddress() {
        return listens;
    }

    @Override
    public SocketAddress localAddress() {
        return address;
    }

    @Override
    public SocketAddress remoteAddress() {
        return address;
    }

    @Override
    public boolean supports(SocketOption<?> option) {
        return false;
    }

    @Override
    public <T> void setOption(SocketOption<T> option, T value) {
        getOption(option);
    }

    @Override
    public <T> T getOption(SocketOption<T> option) {
        throw new UnsupportedOperationException("A named pipe has no socket options.");
    }
}
