package dev.triptych.io;

import dev.triptych.core.CancellationToken;
import dev.triptych.core.OperationCanceledException;
import dev.triptych.io.driver.Request;
import java.nio.ByteBuffer;

/** A read, which ends with its first bytes, or a write, which goes on until its buffer is empty. */
final class Transfer extends LaneOperation<Integer> {
    /** Heap bytes are copied through native memory, so this bounds that memory for each thread, whatever the buffer. */
    private static final int HEAP_WINDOW = 128 * 1024;

    private final Request.Kind kind;
    private final ByteBuffer buffer;
    private int moved;

    Transfer(
            Request.Kind kind,
            ByteBuffer buffer,
            Lane lane,
            CancellationToken token,
            Completion<? super Integer> completion) {
        super(lane, token, completion);
        this.kind = kind;
        this.buffer = buffer;
    }

    @Override
    boolean prepare(Request request) {
        if (kind == Request.Kind.WRITE && !buffer.hasRemaining()) {
            succeed(moved);
            return false;
        }
        boolean fits = buffer.isDirect() || buffer.remaining() <= HEAP_WINDOW;
        request.prepare(kind, fits ? buffer : buffer.slice(buffer.position(), HEAP_WINDOW));
        return true;
    }

    @Override
    @SuppressWarnings("ReferenceEquality")
    boolean absorb(Request request) {
        int count = request.count();
        if (request.buffer() != buffer && count > 0) {
            buffer.position(Math.min(buffer.limit(), buffer.position() + count));
        }
        moved += count;
        if (kind == Request.Kind.WRITE && buffer.hasRemaining()) {
            return false;
        }
        succeed(moved);
        return true;
    }

    @Override
    boolean isPartDone() {
        return moved > 0;
    }

    @Override
    OperationCanceledException cancellation() {
        return new TransferCanceledException(token, moved);
    }
}
