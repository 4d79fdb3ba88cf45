package dev.triptych.apm;

import dev.triptych.core.CancellationToken;
import dev.triptych.core.OperationCanceledException;
import dev.triptych.core.runtime.CopyBuffers;
import dev.triptych.io.StreamHandle;
import java.io.Closeable;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The Begin/End view of a stream of bytes. {@link StreamHandle} says what each operation does. The End of any such view
 * of the same handle takes its results.
 *
 * <p><b>Thread:</b> callable from any thread. Begin never blocks. A callback runs inside Begin if the operation finished
 * at once, and otherwise on a thread of the engine. End blocks until the operation is complete, and may be repeated.
 *
 * <p><b>Cancellation:</b> a request. End throws {@link OperationCanceledException} unless the result came first.
 *
 * <p><b>Buffer:</b> the stream owns it from Begin until the operation completes, even after a cancel.
 */
public sealed class ApmStream implements Closeable permits ApmSocket, ApmPipe, ApmFile {
    private final StreamHandle handle;

    ApmStream(StreamHandle handle) {
        this.handle = Objects.requireNonNull(handle, "handle");
    }

    public static ApmStream of(StreamHandle handle) {
        return new ApmStream(handle);
    }

    /** The handle, from which a view in another pattern can be made. */
    public StreamHandle handle() {
        return handle;
    }

    public final IAsyncResult beginRead(ByteBuffer into, @Nullable AsyncCallback callback, @Nullable Object state) {
        return beginRead(into, callback, state, CancellationToken.NONE);
    }

    public final IAsyncResult beginRead(
            ByteBuffer into, @Nullable AsyncCallback callback, @Nullable Object state, CancellationToken token) {
        return AsyncResult.begin(handle, "Read", handle.read(into), callback, state, token);
    }

    /** The number of bytes read, or -1 at end of stream. */
    public final int endRead(IAsyncResult result) throws IOException {
        return AsyncResult.<Integer>end(handle, "Read", result);
    }

    public final IAsyncResult beginWrite(ByteBuffer from, @Nullable AsyncCallback callback, @Nullable Object state) {
        return beginWrite(from, callback, state, CancellationToken.NONE);
    }

    public final IAsyncResult beginWrite(
            ByteBuffer from, @Nullable AsyncCallback callback, @Nullable Object state, CancellationToken token) {
        return AsyncResult.begin(handle, "Write", handle.write(from), callback, state, token);
    }

    /** The number of bytes written, which is all that the buffer had. */
    public final int endWrite(IAsyncResult result) throws IOException {
        return AsyncResult.<Integer>end(handle, "Write", result);
    }

    public final IAsyncResult beginReadExactly(
            ByteBuffer into, @Nullable AsyncCallback callback, @Nullable Object state) {
        return beginReadExactly(into, callback, state, CancellationToken.NONE);
    }

    /** See {@link StreamHandle#readExactly}. */
    public final IAsyncResult beginReadExactly(
            ByteBuffer into, @Nullable AsyncCallback callback, @Nullable Object state, CancellationToken token) {
        return AsyncResult.begin(handle, "ReadExactly", handle.readExactly(into), callback, state, token);
    }

    public final int endReadExactly(IAsyncResult result) throws IOException {
        return AsyncResult.<Integer>end(handle, "ReadExactly", result);
    }

    public final IAsyncResult beginWriteAll(
            List<ByteBuffer> from, @Nullable AsyncCallback callback, @Nullable Object state) {
        return beginWriteAll(from, callback, state, CancellationToken.NONE);
    }

    /** Writes several buffers as if they were one. */
    public final IAsyncResult beginWriteAll(
            List<ByteBuffer> from, @Nullable AsyncCallback callback, @Nullable Object state, CancellationToken token) {
        return AsyncResult.begin(handle, "WriteAll", handle.write(from), callback, state, token);
    }

    public final long endWriteAll(IAsyncResult result) throws IOException {
        return AsyncResult.<Long>end(handle, "WriteAll", result);
    }

    public final IAsyncResult beginCopy(ApmStream to, @Nullable AsyncCallback callback, @Nullable Object state) {
        return beginCopy(to, callback, state, CancellationToken.NONE);
    }

    /** Copies the rest of this stream into {@code to}, and closes neither. */
    public final IAsyncResult beginCopy(
            ApmStream to, @Nullable AsyncCallback callback, @Nullable Object state, CancellationToken token) {
        return beginCopy(to, CopyBuffers.allocate(), callback, state, token);
    }

    public final IAsyncResult beginCopy(
            ApmStream to, ByteBuffer buffer, @Nullable AsyncCallback callback, @Nullable Object state) {
        return beginCopy(to, buffer, callback, state, CancellationToken.NONE);
    }

    /** Copies through the whole of {@code buffer}. If a write stops the copy, the buffer's remainder is what it missed. */
    public final IAsyncResult beginCopy(
            ApmStream to,
            ByteBuffer buffer,
            @Nullable AsyncCallback callback,
            @Nullable Object state,
            CancellationToken token) {
        CopyBuffers.requireUsable(buffer);
        Copy copy = new Copy(Objects.requireNonNull(to, "to"), buffer, Objects.requireNonNull(token, "token"));
        return ApmSequence.begin(handle, "Copy", callback, state, () -> copy.read(0));
    }

    /** The number of bytes copied. */
    public final long endCopy(IAsyncResult result) throws IOException {
        return AsyncResult.<Long>end(handle, "Copy", result);
    }

    /** Closes the handle, for all its views. */
    @Override
    public void close() throws IOException {
        handle.close();
    }

    private final class Copy {
        private final ApmStream to;
        private final ByteBuffer buffer;
        private final CancellationToken token;

        Copy(ApmStream to, ByteBuffer buffer, CancellationToken token) {
            this.to = to;
            this.buffer = buffer;
            this.token = token;
        }

        ApmStep<Long> read(long total) {
            return ApmStep.call(
                    (callback, state) -> beginRead(buffer.clear(), callback, state, token),
                    ApmStream.this::endRead,
                    count -> count > 0 ? write(total) : ApmStep.done(total));
        }

        ApmStep<Long> write(long total) {
            return ApmStep.call(
                    (callback, state) -> to.beginWrite(buffer.flip(), callback, state, token),
                    to::endWrite,
                    count -> read(total + count));
        }
    }
}
