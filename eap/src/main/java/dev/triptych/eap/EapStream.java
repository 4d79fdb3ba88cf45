package dev.triptych.eap;

import dev.triptych.io.Operation;
import dev.triptych.io.StreamHandle;
import java.io.Closeable;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The event-based view of a stream of bytes. {@link StreamHandle} says what each operation does. A view raises events
 * only for the calls made through it.
 *
 * <p><b>Thread:</b> as for every {@link AsyncComponent}. No method blocks.
 *
 * <p><b>Cancellation:</b> {@link #cancelAsync} is a request. The event says canceled unless the result came first.
 *
 * <p><b>Buffer:</b> the stream owns it from the call until its event, even after a cancel.
 */
public sealed class EapStream extends AsyncComponent implements Closeable permits EapSocket, EapPipe, EapFile {
    private final StreamHandle handle;
    private final EventSource<ResultEventArgs<Integer>> readCompleted = new EventSource<>();
    private final EventSource<ResultEventArgs<Integer>> writeCompleted = new EventSource<>();
    private final EventSource<ResultEventArgs<Long>> writeAllCompleted = new EventSource<>();

    EapStream(StreamHandle handle) {
        this.handle = Objects.requireNonNull(handle, "handle");
    }

    public static EapStream of(StreamHandle handle) {
        return new EapStream(handle);
    }

    /** The handle, from which a view in another pattern can be made. */
    public StreamHandle handle() {
        return handle;
    }

    /** For a subclass whose reads and writes raise the same events. */
    final void startRead(Operation<Integer> read, @Nullable Object userState) {
        start(read, readCompleted, userState);
    }

    final void startWrite(Operation<Integer> write, @Nullable Object userState) {
        start(write, writeCompleted, userState);
    }

    /** The result is the number of bytes read, or -1 at end of stream. */
    public final Event<ResultEventArgs<Integer>> readCompleted() {
        return readCompleted;
    }

    /** The result is the number of bytes written, which is all that the buffer had. */
    public final Event<ResultEventArgs<Integer>> writeCompleted() {
        return writeCompleted;
    }

    public final void readAsync(ByteBuffer into) {
        readAsync(into, null);
    }

    public final void readAsync(ByteBuffer into, @Nullable Object userState) {
        startRead(handle.read(into), userState);
    }

    public final void writeAsync(ByteBuffer from) {
        writeAsync(from, null);
    }

    public final void writeAsync(ByteBuffer from, @Nullable Object userState) {
        startWrite(handle.write(from), userState);
    }

    public final void readExactlyAsync(ByteBuffer into) {
        readExactlyAsync(into, null);
    }

    /** See {@link StreamHandle#readExactly}. It raises {@link #readCompleted}. */
    public final void readExactlyAsync(ByteBuffer into, @Nullable Object userState) {
        startRead(handle.readExactly(into), userState);
    }

    public final Event<ResultEventArgs<Long>> writeAllCompleted() {
        return writeAllCompleted;
    }

    public final void writeAllAsync(List<ByteBuffer> from) {
        writeAllAsync(from, null);
    }

    /** Writes several buffers as if they were one. */
    public final void writeAllAsync(List<ByteBuffer> from, @Nullable Object userState) {
        start(handle.write(from), writeAllCompleted, userState);
    }

    /** Closes the handle, for all its views. */
    @Override
    public void close() throws IOException {
        handle.close();
    }
}
