package dev.triptych.tap;

import dev.triptych.core.CancellationToken;
import dev.triptych.core.IProgress;
import dev.triptych.core.runtime.CopyBuffers;
import dev.triptych.io.StreamHandle;
import java.io.Closeable;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Objects;
import java.util.function.LongConsumer;

/**
 * The task-based view of a stream of bytes. {@link StreamHandle} says what each operation does.
 *
 * <p><b>Thread:</b> callable from any thread, and never blocks. A task is complete on return if its operation finished
 * at once, and otherwise completes on a thread of the engine.
 *
 * <p><b>Cancellation:</b> a request. The task is canceled unless the result came first.
 *
 * <p><b>Buffer:</b> the stream owns it until the task completes, even after a cancel.
 */
public sealed class TapStream implements Closeable permits TapSocket, TapPipe, TapFile {
    private final StreamHandle handle;

    TapStream(StreamHandle handle) {
        this.handle = Objects.requireNonNull(handle, "handle");
    }

    public static TapStream of(StreamHandle handle) {
        return new TapStream(handle);
    }

    /** The handle, from which a view in another pattern can be made. */
    public StreamHandle handle() {
        return handle;
    }

    public final Task<Integer> readAsync(ByteBuffer into) {
        return readAsync(into, CancellationToken.NONE);
    }

    /** The result is the number of bytes read, or -1 at end of stream. */
    public final Task<Integer> readAsync(ByteBuffer into, CancellationToken token) {
        return TapOperations.start(handle.read(into), token);
    }

    public final Task<Integer> writeAsync(ByteBuffer from) {
        return writeAsync(from, CancellationToken.NONE);
    }

    /** The result is the number of bytes written, which is all that the buffer had. */
    public final Task<Integer> writeAsync(ByteBuffer from, CancellationToken token) {
        return TapOperations.start(handle.write(from), token);
    }

    public final Task<Integer> readExactlyAsync(ByteBuffer into) {
        return readExactlyAsync(into, CancellationToken.NONE);
    }

    /** See {@link StreamHandle#readExactly}. */
    public final Task<Integer> readExactlyAsync(ByteBuffer into, CancellationToken token) {
        return TapOperations.start(handle.readExactly(into), token);
    }

    public final Task<Long> writeAllAsync(List<ByteBuffer> from) {
        return writeAllAsync(from, CancellationToken.NONE);
    }

    /** Writes several buffers as if they were one. */
    public final Task<Long> writeAllAsync(List<ByteBuffer> from, CancellationToken token) {
        return TapOperations.start(handle.write(from), token);
    }

    public final Task<Long> copyToAsync(TapStream to) {
        return copyToAsync(to, CancellationToken.NONE);
    }

    /** Copies the rest of this stream into {@code to}, and closes neither. The result is the number of bytes. */
    public final Task<Long> copyToAsync(TapStream to, CancellationToken token) {
        return copyToAsync(to, CopyBuffers.allocate(), token);
    }

    public final Task<Long> copyToAsync(TapStream to, ByteBuffer buffer) {
        return copyToAsync(to, buffer, CancellationToken.NONE);
    }

    /** Copies through the whole of {@code buffer}. If a write stops the copy, the buffer's remainder is what it missed. */
    public final Task<Long> copyToAsync(TapStream to, ByteBuffer buffer, CancellationToken token) {
        return copy(to, buffer, total -> {}, token);
    }

    public final Task<Long> copyToAsync(TapStream to, IProgress<Long> progress) {
        return copyToAsync(to, progress, CancellationToken.NONE);
    }

    /** Copies, and after each write reports how many bytes have been written so far. */
    public final Task<Long> copyToAsync(TapStream to, IProgress<Long> progress, CancellationToken token) {
        Objects.requireNonNull(progress, "progress");
        return copy(to, CopyBuffers.allocate(), progress::report, token);
    }

    private Task<Long> copy(TapStream to, ByteBuffer buffer, LongConsumer progress, CancellationToken token) {
        Objects.requireNonNull(to, "to");
        CopyBuffers.requireUsable(buffer);
        long[] total = {0};
        return Task.loop(() -> readAsync(buffer.clear(), token).flatMap(count -> {
                    if (count <= 0) {
                        return Task.fromResult(false);
                    }
                    return to.writeAsync(buffer.flip(), token).map(written -> {
                        total[0] += written;
                        progress.accept(total[0]);
                        return true;
                    });
                }))
                .map(done -> total[0]);
    }

    /** Closes the handle, for all its views. */
    @Override
    public void close() throws IOException {
        handle.close();
    }
}
