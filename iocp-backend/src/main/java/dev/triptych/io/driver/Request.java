package dev.triptych.io.driver;

import java.io.IOException;
import java.net.SocketAddress;
import java.nio.ByteBuffer;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One system call's worth of I/O. The engine reuses a request, so a driver may keep native state for it.
 *
 * <p>The engine writes the arguments and then calls {@link Endpoint#start}. The request and its buffer are the driver's
 * until that returns true or the request is reaped. Before then the driver calls exactly one of {@link #succeed},
 * {@link #accepted}, {@link #fail} and {@link #abort}. Those two hand-offs publish every field.
 */
public abstract class Request implements Runnable {
    public enum Kind {
        /** Receives into the buffer and advances it. -1 is end of stream. An empty buffer waits for data and gives 0. */
        READ,
        /** Sends some of the buffer, at least one byte, and advances it. */
        WRITE,
        ACCEPT,
        CONNECT,
        SHUTDOWN_OUTPUT
    }

    private Kind kind = Kind.READ;
    private @Nullable Object argument;
    private int count;
    private @Nullable Endpoint connection;
    private @Nullable IOException error;
    private boolean aborted;

    protected Request() {}

    public final Kind kind() {
        return kind;
    }

    public final ByteBuffer buffer() {
        return (ByteBuffer) Objects.requireNonNull(argument);
    }

    public final SocketAddress address() {
        return (SocketAddress) Objects.requireNonNull(argument);
    }

    public final void succeed(int count) {
        this.count = count;
    }

    public final void accepted(Endpoint connection) {
        this.connection = connection;
    }

    public final void fail(IOException error) {
        this.error = error;
    }

    /** Ended by a cancel or a close, after {@code count} bytes by which the buffer has advanced. */
    public final void abort(int count) {
        this.count = count;
        aborted = true;
    }

    /** For the engine: readies the request for its next use, with its buffer or address. */
    public final void prepare(Kind kind, @Nullable Object argument) {
        this.kind = kind;
        this.argument = argument;
        count = 0;
        connection = null;
        error = null;
        aborted = false;
    }

    public final int count() {
        return count;
    }

    public final Endpoint connection() {
        return Objects.requireNonNull(connection);
    }

    public final @Nullable IOException error() {
        return error;
    }

    public final boolean isAborted() {
        return aborted;
    }

    /** For the engine: what its loop does with the request once it is reaped. */
    @Override
    public abstract void run();
}
