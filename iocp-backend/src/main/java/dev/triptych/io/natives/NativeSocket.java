package dev.triptych.io.natives;

import dev.triptych.core.ErrorHandler;
import dev.triptych.io.driver.Request;
import dev.triptych.io.driver.Rounds;
import dev.triptych.io.driver.SocketEndpoint;
import dev.triptych.io.driver.SocketKind;
import java.io.IOException;
import java.net.Inet6Address;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.SocketAddress;
import java.net.SocketException;
import java.net.SocketOption;
import java.net.StandardSocketOptions;
import java.nio.ByteBuffer;

/** A non-blocking socket: its addresses, its options, and the calls that can be tried without waiting. */
public abstract class NativeSocket<C extends Call> extends NativeEndpoint<C> implements SocketEndpoint {
    /** Where an address's length goes in a structure, with the address itself at 0. */
    private static final int LENGTH = SocketAddresses.MAX_LENGTH;

    protected final long socket;
    protected final int family;
    protected final SocketKind kind;
    private final Sockets api;
    private int drainedInRound = Rounds.NONE;
    private boolean lingers;

    /** A socket and its family. */
    public record Opened(long socket, int family) {}

    protected NativeSocket(NativeDriver driver, Sockets api, Opened opened, SocketKind kind) {
        super(driver);
        this.api = api;
        this.socket = opened.socket();
        this.family = opened.family();
        this.kind = kind;
    }

    /** As in the JDK, a socket for the wildcard address takes both IPv4 and IPv6 where the system has both. */
    public static Opened open(Sockets api, NativeMemory memory, SocketKind kind, SocketAddress address)
            throws SocketException {
        int type = kind == SocketKind.DATAGRAM ? Sockets.SOCK_DGRAM : Sockets.SOCK_STREAM;
        InetAddress host = address instanceof InetSocketAddress inet ? inet.getAddress() : null;
        if (host instanceof Inet6Address || (host != null && host.isAnyLocalAddress())) {
            long socket = api.open(api.inet6Family(), type);
            if (socket >= 0) {
                try {
                    new NativeOptions(api, memory, socket).set("IPV6_V6ONLY", false);
                } catch (SocketException e) {
                    api.closeSocket(socket);
                    throw e;
                }
                return new Opened(socket, api.inet6Family());
            }
            if (host instanceof Inet6Address) {
                throw api.exception(api.lastError());
            }
        }
        return open(api, host == null ? Sockets.AF_UNIX : Sockets.AF_INET, type);
    }

    public static Opened open(Sockets api, int family, int type) throws SocketException {
        long socket = api.open(family, type);
        if (socket < 0) {
            throw api.exception(api.lastError());
        }
        return new Opened(socket, family);
    }

    protected abstract Rounds rounds();

    /** Whether a read that has just started may as well go straight to waiting. */
    protected final boolean wasJustDrained() {
        return rounds().isServing(drainedInRound);
    }

    /** Notes a read that was finished by the reaper. */
    protected final boolean noteReaped(Call call) {
        drainedInRound = rounds().ifEmptiedBy(call.request);
        return true;
    }

    /** Reads what is there. Returns false, holding no memory, if nothing is. */
    protected final boolean tryRead(Call call) throws SocketException {
        ByteBuffer buffer = call.request.buffer();
        int count = buffer.hasRemaining()
                ? api.recvfrom(socket, call.expose(), buffer.remaining(), 0, 0, 0)
                : Math.min(0, api.recvfrom(socket, call.structure().address, 1, Sockets.MSG_PEEK, 0, 0));
        return count >= 0 ? call.transferred(count) : wouldBlock(call);
    }

    @Override
    public final synchronized void readWaiting(ByteBuffer into) throws IOException {
        requireOpen();
        try (var block = memory().borrow(into.remaining())) {
            int count = api.recvfrom(socket, block.address, into.remaining(), 0, 0, 0);
            if (count >= 0) {
                into.put(block.bytes.slice(0, count));
            } else if (!api.wouldBlock(api.lastError())) {
                throw api.exception(api.lastError());
            }
        } catch (OutOfMemoryError e) {
            throw failure(e);
        }
    }

    /** Writes or sends what there is room for. Returns false, holding no memory, if there is none. */
    protected final boolean tryWrite(Call call) throws SocketException {
        boolean datagram = call.request.kind() == Request.Kind.SEND;
        int length = datagram ? SocketAddresses.write(call.request.address(), family, call.structure().bytes, 0) : 0;
        int count = api.sendto(
                socket,
                call.expose(),
                call.request.buffer().remaining(),
                0,
                datagram ? call.structure().address : 0,
                length);
        return count >= 0 ? call.transferred(count) : wouldBlock(call);
    }

    /** Takes a datagram if there is one. It goes through a block that holds any, so that its length is known. */
    protected final boolean tryReceive(Call call) throws IOException {
        try (var whole = memory().borrow(Request.MAX_DATAGRAM)) {
            var sender = call.structure();
            int count;
            do {
                sender.bytes.putInt(LENGTH, SocketAddresses.MAX_LENGTH);
                count = api.recvfrom(
                        socket, whole.address, Request.MAX_DATAGRAM, 0, sender.address, sender.address + LENGTH);
            } while (count < 0 && api.isStale(api.lastError()));
            if (count < 0) {
                return wouldBlock(call);
            }
            call.request.received(
                    whole.bytes.slice(0, count), SocketAddresses.read(sender.bytes, 0, sender.bytes.getInt(LENGTH)));
            return true;
        }
    }

    protected final boolean shutdownOutput() throws SocketException {
        if (api.shutdown(socket, Sockets.SHUT_WR) < 0 && !api.isStale(api.lastError())) {
            throw api.exception(api.lastError());
        }
        return true;
    }

    /** After a call that failed: returns false if it only would have blocked, and otherwise throws. */
    protected final boolean wouldBlock(Call call) throws SocketException {
        int error = api.lastError();
        if (!api.wouldBlock(error)) {
            throw api.exception(error);
        }
        call.releaseMemory();
        return false;
    }

    @Override
    public synchronized void bind(SocketAddress local, int backlog) throws IOException {
        requireOpen();
        try (var address = memory().structure()) {
            api.check(api.bind(socket, address.address, SocketAddresses.write(local, family, address.bytes, 0)));
        }
        if (kind == SocketKind.LISTENER) {
            api.check(api.listen(socket, backlog));
        }
    }

    @Override
    public final SocketAddress localAddress() throws IOException {
        return address(false);
    }

    @Override
    public SocketAddress remoteAddress() throws IOException {
        return address(true);
    }

    private synchronized SocketAddress address(boolean ofPeer) throws IOException {
        requireOpen();
        try (var block = memory().structure()) {
            block.bytes.putInt(LENGTH, SocketAddresses.MAX_LENGTH);
            long length = block.address + LENGTH;
            api.check(
                    ofPeer
                            ? api.getpeername(socket, block.address, length)
                            : api.getsockname(socket, block.address, length));
            return SocketAddresses.read(block.bytes, 0, block.bytes.getInt(LENGTH));
        }
    }

    @Override
    public final boolean supports(SocketOption<?> option) {
        return api.optionCodes().containsKey(option.name())
                && NativeOptions.exists(option.name(), kind, family != Sockets.AF_UNIX);
    }

    @Override
    public synchronized <T> void setOption(SocketOption<T> option, T value) throws IOException {
        options(option).set(option.name(), value);
        if (option.equals(StandardSocketOptions.SO_LINGER)) {
            lingers = (Integer) value > 0;
        }
    }

    @Override
    public synchronized <T> T getOption(SocketOption<T> option) throws IOException {
        return options(option).get(option);
    }

    private NativeOptions options(SocketOption<?> option) throws IOException {
        requireOpen();
        if (!supports(option)) {
            throw new UnsupportedOperationException("'" + option + "' not supported");
        }
        return new NativeOptions(api, memory(), socket);
    }

    @Override
    protected final boolean holdsAddress() {
        return kind != SocketKind.STREAM;
    }

    @Override
    protected final IOException failure(Throwable cause) {
        return (IOException) new SocketException(cause.toString()).initCause(cause);
    }

    /** A lingering close would block. Without it the system sends the same bytes in the background. */
    @Override
    protected final void releaseDescriptor() {
        try {
            if (lingers) {
                new NativeOptions(api, memory(), socket).set("SO_LINGER", -1);
            }
        } catch (SocketException e) {
            ErrorHandler.report(e);
        }
        api.closeSocket(socket);
    }
}
