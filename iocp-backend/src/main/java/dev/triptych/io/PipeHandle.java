package dev.triptych.io;

import java.net.ConnectException;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.List;

/**
 * One end of a named pipe. {@code ApmPipe}, {@code EapPipe} and {@code TapPipe} are views of one. On Windows it is a real
 * pipe. Elsewhere it is a Unix-domain socket where .NET expects one, so the two can talk.
 *
 * <p><b>Thread:</b> callable from any thread. Reads and writes are independent of each other.
 */
public final class PipeHandle implements StreamHandle {
    private final SocketHandle connection;

    PipeHandle(SocketHandle connection) {
        this.connection = connection;
    }

    /**
     * Connects to the pipe of that name on this machine. It waits for a server that is busy. With no server it fails with
     * {@link ConnectException}, unless the settings say to wait.
     */
    public static Operation<PipeHandle> connect(String name, PipeSettings settings) {
        return Connector.operation(
                        settings.addressOf(name, false),
                        settings.forSocket(),
                        !settings.serverWait().isZero())
                .map(PipeHandle::new);
    }

    /** In message mode, a read gives bytes of one message only. */
    @Override
    public Operation<Integer> read(ByteBuffer into) {
        return connection.read(into);
    }

    @Override
    public Operation<Integer> readExactly(ByteBuffer into) {
        return connection.readExactly(into);
    }

    /** In message mode, each write that has any bytes is one message. */
    @Override
    public Operation<Integer> write(ByteBuffer from) {
        return connection.write(from);
    }

    @Override
    public Operation<Long> write(List<ByteBuffer> from) {
        return connection.write(from);
    }

    /** Whether the latest read took the last of its message. Always true in byte mode. */
    public boolean isMessageComplete() {
        return !connection.lastReadMidMessage();
    }

    /** See {@link Handle#setReadTimeout(Duration, TimeProvider)}. */
    public void setReadTimeout(Duration timeout) {
        connection.setReadTimeout(timeout);
    }

    public void setWriteTimeout(Duration timeout) {
        connection.setWriteTimeout(timeout);
    }

    /** See {@link Handle#close}. The other end reads what was written, and then the end of the stream. */
    @Override
    public void close() {
        connection.close();
    }

    @Override
    public String toString() {
        return "pipe " + connection;
    }
}
