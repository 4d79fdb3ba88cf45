package dev.triptych.io;

import java.nio.ByteBuffer;

/**
 * A stream of bytes that belongs to no pattern. {@code ApmStream}, {@code EapStream} and {@code TapStream} are views of
 * one, and can be used together. Implement it to give a stream of your own all three.
 *
 * <p><b>Buffer:</b> the stream owns a buffer from the start of its operation until the completion, even after a cancel,
 * and never touches it afterwards. The position advances by the bytes that moved, whatever the outcome.
 */
public interface StreamHandle extends java.io.Closeable {
    /** The size of the buffer that a copy uses unless given one. */
    int COPY_BUFFER_SIZE = 64 * 1024;

    /**
     * Reads up to {@code into.remaining()} bytes. The result is their count, or -1 at end of stream. Overlapping reads
     * get their bytes in the order they were started.
     *
     * <p><b>Cancellation:</b> a canceled read has consumed nothing.
     */
    Operation<Integer> read(ByteBuffer into);

    /**
     * Writes all of {@code from.remaining()} bytes, and the result is their count. Overlapping writes are queued, and
     * each is sent whole. One that stops part-way fails those queued behind it, unsent.
     *
     * <p><b>Cancellation:</b> fails with a {@link TransferCanceledException}, which says how many bytes moved.
     */
    Operation<Integer> write(ByteBuffer from);

    /** Throws unless a copy could go through {@code buffer}. */
    static void requireCopyBuffer(ByteBuffer buffer) {
        if (buffer.capacity() == 0 || buffer.isReadOnly()) {
            throw new IllegalArgumentException("A copy cannot go through a buffer that is empty or read-only. Pass a"
                    + " writable buffer with a capacity of at least one byte.");
        }
    }
}
