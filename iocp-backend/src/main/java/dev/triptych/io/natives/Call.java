package dev.triptych.io.natives;

import dev.triptych.core.runtime.Chain;
import dev.triptych.io.driver.Request;
import java.nio.ByteBuffer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * One request on its way through the system, with the memory that the system may touch. A reaper holds it while it is
 * pending, and so keeps its buffer from the collector. Its endpoint's lock guards it.
 */
public class Call extends Chain.Link<Call> {
    public final Request request;
    final NativeEndpoint<?> endpoint;
    boolean canceled;
    private NativeMemory.@Nullable Block staging;
    private NativeMemory.@Nullable Block structure;

    public Call(NativeEndpoint<?> endpoint, Request request) {
        this.endpoint = endpoint;
        this.request = request;
    }

    public final boolean isCanceled() {
        return canceled;
    }

    /** The system gave the call back. Passes the request on, and returns true, if that finished it. For the reaper's thread. */
    public final boolean complete(int error, int count, Consumer<Request> finished) {
        boolean done = endpoint.onCompletion(this, error, count);
        if (done) {
            finished.accept(request);
        }
        return done;
    }

    /** The address of the buffer's remaining bytes. For a heap buffer that is a copy, or room for one. */
    public final long expose() {
        ByteBuffer buffer = request.buffer();
        if (buffer.isDirect()) {
            return endpoint.addressOf(buffer);
        }
        if (staging == null) {
            staging = endpoint.memory().borrow(buffer.remaining());
            if (request.kind() != Request.Kind.READ) {
                staging.bytes.put(0, buffer, buffer.position(), buffer.remaining());
            }
        }
        return staging.address;
    }

    /** The system moved that many of the exposed bytes. Returns the count. */
    public final int advance(int count) {
        ByteBuffer buffer = request.buffer();
        if (staging != null && request.kind() == Request.Kind.READ) {
            buffer.put(buffer.position(), staging.bytes, 0, count);
        }
        buffer.position(buffer.position() + count);
        return count;
    }

    /** Ends a read or write that moved that many bytes. A read of none, with room for some, is at the end. */
    public final boolean transferred(int count) {
        boolean ended = count == 0
                && request.kind() == Request.Kind.READ
                && request.buffer().hasRemaining();
        request.succeed(ended ? -1 : advance(count));
        return true;
    }

    /** Memory for this call's structures, zeroed at first. */
    public final NativeMemory.Block structure() {
        if (structure == null) {
            structure = endpoint.memory().structure();
        }
        return structure;
    }

    /** Only while the system does not have the call. */
    public final void releaseMemory() {
        if (staging != null) {
            staging.close();
            staging = null;
        }
        if (structure != null) {
            structure.close();
            structure = null;
        }
    }
}
