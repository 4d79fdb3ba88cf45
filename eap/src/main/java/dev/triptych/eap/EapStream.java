package dev.triptych.eap;

import dev.triptych.io.StreamHandle;
import java.io.IOException;
import java.nio.ByteBuffer;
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
public sealed class EapStream extends AsyncComponent implements java.io.Closeable permits EapSocket {
    private final StreamHandle handle;
    private final EventSource<ResultEventArgs<Integer>> readCompleted = new EventSource<>();
    private final EventSource<ResultEventArgs<Integer>> writeCompleted = new EventSource<>();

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
        start(handle.read(into), readCompleted, userState);
    }

    public final void writeAsync(ByteBuffer from) {
        writeAsync(from, null);
    }

    public final void writeAsync(ByteBuffer from, @Nullable Object userState) {
        start(handle.write(from), writeCompleted, userState);
    }

    /** Closes the handle, for all its views. */
    @Override
    public void close() throws IOException {
        handle.close();
    }
}
