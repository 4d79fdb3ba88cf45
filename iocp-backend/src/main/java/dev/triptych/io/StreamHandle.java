package dev.triptych.io;

import java.io.Closeable;
import java.io.EOFException;
import java.nio.ByteBuffer;
import java.util.Iterator;
import java.util.List;

/**
 * A stream of bytes that belongs to no pattern. {@code ApmStream}, {@code EapStream} and {@code TapStream} are views of
 * one, and can be used together. Implement it to give a stream of your own all three.
 *
 * <p><b>Buffer:</b> the stream owns a buffer from the start of its operation until the completion, even after a cancel,
 * and never touches it afterwards. The position advances by the bytes that moved, whatever the outcome.
 */
public interface StreamHandle extends Closeable {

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

    /**
     * Fills all of {@code into.remaining()} bytes, and the result is their count. If the stream ends first, it fails with
     * {@link EOFException}. This default repeats {@link #read}, so it must not overlap another read.
     *
     * <p><b>Cancellation:</b> fails with a {@link TransferCanceledException}, which says how many bytes moved.
     */
    default Operation<Integer> readExactly(ByteBuffer into) {
        Transfers.requireWritable(into);
        Repetition.Step step = (moved, ended) -> {
            if (ended) {
                throw Transfers.endedEarly(moved, into.remaining());
            }
            return into.hasRemaining() ? read(into) : null;
        };
        return (token, completion) ->
                new Repetition<Integer>(step, moved -> (int) moved, token, completion).succeeded(0);
    }

    /**
     * Writes all the buffers as if they were one. This default writes them in turn, so it must not overlap another write.
     */
    default Operation<Long> write(List<ByteBuffer> from) {
        List<ByteBuffer> buffers = List.copyOf(from);
        return (token, completion) -> {
            Iterator<ByteBuffer> next = buffers.iterator();
            new Repetition<Long>(
                            (moved, ended) -> next.hasNext() ? write(next.next()) : null,
                            moved -> moved,
                            token,
                            completion)
                    .succeeded(0);
        };
    }
}
