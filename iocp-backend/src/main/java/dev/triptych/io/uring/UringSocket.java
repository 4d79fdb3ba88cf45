package dev.triptych.io.uring;

import static dev.triptych.io.uring.Libc.C;

import dev.triptych.io.driver.BusyException;
import dev.triptych.io.driver.Reaper;
import dev.triptych.io.driver.Request;
import dev.triptych.io.driver.Rounds;
import dev.triptych.io.driver.SocketKind;
import dev.triptych.io.natives.NativeSocket;
import dev.triptych.io.natives.SocketAddresses;
import dev.triptych.io.natives.Sockets;
import java.io.IOException;
import java.net.ConnectException;
import java.net.SocketException;
import java.net.StandardSocketOptions;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A socket. Each call is first made directly, which beats the ring when it need not wait. If it must, an accept or a
 * direct buffer goes to the kernel, and so does a heap read while messages are small enough for a shared buffer. Anything
 * else would need native memory while it waits, so it asks the ring for readiness and is then made directly again.
 */
final class UringSocket extends NativeSocket<UringCall> {
    private static final int ACCEPT_FLAGS = Libc.NONBLOCK | Libc.CLOEXEC;

    private final UringDriver driver;
    private @Nullable UringReaper reaper;
    private boolean readsAreLarge;

    UringSocket(UringDriver driver, Opened opened, SocketKind kind) {
        super(driver, C, opened, kind);
        this.driver = driver;
    }

    @Override
    public synchronized void attach(Reaper reaper) throws IOException {
        this.reaper = (UringReaper) reaper;
        if (kind == SocketKind.LISTENER && family != Sockets.AF_UNIX) {
            setOption(StandardSocketOptions.SO_REUSEADDR, true); // as the JDK does, so that a server can restart
        }
    }

    @Override
    protected UringCall newCall(Request request) {
        return new UringCall(this, request);
    }

    @Override
    protected boolean begin(UringCall call) throws IOException {
        Request request = call.request;
        if (!(request.kind() == Request.Kind.READ && wasJustDrained()) && attempt(call)) {
            return true;
        }
        boolean reads = request.kind() == Request.Kind.READ;
        if ((reads || request.kind() == Request.Kind.WRITE)
                && request.buffer().isDirect()
                && request.buffer().hasRemaining()) {
            return reaper().submit(call.as(reads ? Ring.OP_RECV : Ring.OP_SEND, socket, 0)
                    .withBuffer(0));
        }
        if (reads && !readsAreLarge && request.buffer().hasRemaining() && reaper().hasSharedBuffers()) {
            call.as(Ring.OP_RECV_SHARED, socket, 0).length =
                    Math.min(request.buffer().remaining(), SharedBuffers.SIZE);
            return reaper().submit(call);
        }
        return request.kind() == Request.Kind.ACCEPT
                ? reaper().submit(call.as(Ring.OP_ACCEPT, socket, ACCEPT_FLAGS))
                : poll(call);
    }

    @Override
    protected boolean resume(UringCall call, int error, int count) throws IOException {
        if (error == UringCall.NOT_SUBMITTED) {
            return attempt(call) && reaped(call);
        }
        if (UringCall.wasStopped(error) || (call.opcode == Ring.OP_ACCEPT && C.isStale(error))) {
            return again(call);
        }
        if (error == Libc.EAGAIN || (error == Libc.ENOBUFS && call.opcode == Ring.OP_RECV_SHARED)) {
            return poll(call); // older kernels do not wait on a non-blocking socket, and shared buffers can run out
        }
        if (error != 0) {
            throw C.exception(error);
        }
        return switch (call.opcode) {
            case Ring.OP_POLL_ADD -> (!call.isCanceled() && attempt(call)) ? reaped(call) : poll(call);
            case Ring.OP_ACCEPT -> accepted(call, count);
            default -> call.transferred(count) && reaped(call);
        };
    }

    private boolean reaped(UringCall call) {
        if (call.request.kind() != Request.Kind.READ) {
            return true;
        }
        readsAreLarge = call.request.count() >= SharedBuffers.SIZE;
        return (readsAreLarge && call.opcode == Ring.OP_RECV_SHARED) || noteReaped(call); // a full one has left more
    }

    private boolean attempt(UringCall call) throws IOException {
        return switch (call.request.kind()) {
            case READ -> tryRead(call);
            case WRITE, SEND -> tryWrite(call);
            case RECEIVE -> tryReceive(call);
            case ACCEPT -> tryAccept(call);
            case CONNECT -> tryConnect(call);
            case SHUTDOWN_OUTPUT -> shutdownOutput();
            case FLUSH -> throw new IllegalArgumentException("Only a file is flushed.");
        };
    }

    private boolean poll(UringCall call) {
        int events = switch (call.request.kind()) {
            case READ, RECEIVE, ACCEPT -> Ring.POLLIN;
            default -> Ring.POLLOUT;
        };
        return call.isCanceled() ? aborted(call) : reaper().submit(call.as(Ring.OP_POLL_ADD, socket, events));
    }

    private boolean tryAccept(UringCall call) throws SocketException {
        int connection = C.accept4(socket, 0, 0, ACCEPT_FLAGS);
        return connection >= 0 ? accepted(call, connection) : !C.isStale(C.lastError()) && wouldBlock(call);
    }

    private boolean accepted(UringCall call, int connection) {
        call.request.accepted(new UringSocket(driver, new Opened(connection, family), SocketKind.STREAM));
        return true;
    }

    /** Linux answers a repeated connect with how the first has gone, so this serves before and after the wait. */
    private boolean tryConnect(UringCall call) throws SocketException {
        var address = call.structure();
        int length = SocketAddresses.write(call.request.address(), family, address.bytes, 0);
        int error = C.connect(socket, address.address, length) == 0 ? 0 : C.lastError();
        call.releaseMemory();
        return switch (error) {
            case 0, Libc.EISCONN -> true;
            case Libc.EINPROGRESS, Libc.EALREADY, Libc.EINTR -> false;
            case Libc.EAGAIN -> throw new BusyException();
            case Libc.ETIMEDOUT -> throw new ConnectException(C.strerror(error));
            default -> throw C.exception(error);
        };
    }

    @Override
    protected void interrupt(UringCall call) {
        reaper().cancel(call);
    }

    @Override
    protected Rounds rounds() {
        return reaper().rounds;
    }

    private UringReaper reaper() {
        return Objects.requireNonNull(reaper);
    }
}
