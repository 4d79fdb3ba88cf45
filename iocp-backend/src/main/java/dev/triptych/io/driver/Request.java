package dev.triptych.io.driver;

import java.io.IOException;
import java.net.SocketAddress;
import java.nio.ByteBuffer;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One system call's worth of I/O. The engine reuses a request.
 *
 * <p>The engine writes the arguments and then calls {@link Endpoint#start}. The request and its buffer are the driver's
 * until that returns true or the request is reaped, and by then the driver has set its result. Those two hand-offs
 * publish every field.
 */
public abstract class Request implements Runnable {
    /** The position of a transfer on a socket, a pipe, a device, or a file that is appended to. */
    public static final long NO_POSITION = -1;

    /** More than any datagram holds. */
    public static final int MAX_DATAGRAM = 65_536;

    public enum Kind {
        /** Fills some of the buffer and advances it. -1 is the end. An empty buffer waits for data and gives 0. */
        READ,
        /** Takes some of the buffer and advances it. */
        WRITE,
        ACCEPT,
        CONNECT,
        SHUTDOWN_OUTPUT,
        /** Takes one datagram, and passes it to {@link #received}. */
        RECEIVE,
        /** Sends the whole buffer as one datagram, and advances it. */
        SEND,
        /** Forces a file's writes to its device. */
        FLUSH
    }

    private Kind kind = Kind.READ;
    private @Nullable ByteBuffer buffer;
    private @Nullable SocketAddress address;
    private long position;
    private int count;
    private @Nullable SocketEndpoint connection;
    private @Nullable IOException error;
    private boolean aborted;
    private boolean midMessage;

    protected Request() {}

    public final Kind kind() {
        return kind;
    }

    public final ByteBuffer buffer() {
        return Objects.requireNonNull(buffer);
    }

    /** Where to connect or send. After a receive, the sender. */
    public final SocketAddress address() {
        return Objects.requireNonNull(address);
    }

    public final long position() {
        return position;
    }

    public final void succeed(int count) {
        this.count = count;
    }

    /** A read of a pipe took only part of a message. */
    public final void succeedMidMessage(int count) {
        this.count = count;
        midMessage = true;
    }

    public final void accepted(SocketEndpoint connection) {
        this.connection = connection;
    }

    /** Copies what fits of a datagram. The count is its whole length, so the engine can tell if it was cut. */
    public final void received(ByteBuffer datagram, SocketAddress sender) {
        count = datagram.remaining();
        buffer().put(datagram.slice(datagram.position(), Math.min(count, buffer().remaining())));
        address = sender;
    }

    public final void fail(IOException error) {
        this.error = error;
    }

    /**
     * Ended early, after {@code count} bytes by which the buffer has advanced. If nobody asked for that, the engine starts
     * it again.
     */
    public final void abort(int count) {
        this.count = count;
        aborted = true;
    }

    /** For the engine: readies the request for its next use. */
    public final void prepare(Kind kind, @Nullable ByteBuffer buffer, @Nullable SocketAddress address, long position) {
        this.kind = kind;
        this.buffer = buffer;
        this.address = address;
        this.position = position;
        count = 0;
        connection = null;
        error = null;
        aborted = false;
        midMessage = false;
    }

    public final int count() {
        return count;
    }

    public final SocketEndpoint connection() {
        return Objects.requireNonNull(connection);
    }

    public final @Nullable IOException error() {
        return error;
    }

    public final boolean isAborted() {
        return aborted;
    }

    public final boolean isMidMessage() {
        return midMessage;
    }

    /** For the engine: what its loop does with the request once it is reaped. */
    @Override
    public abstract void run();
}
