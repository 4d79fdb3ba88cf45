package dev.triptych.io;

import dev.triptych.core.CancellationToken;
import dev.triptych.io.driver.Request;
import java.io.EOFException;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Objects;

/**
 * The reads and writes of one lane.
 *
 * @param window the most that one system call may take of a heap buffer
 */
record Transfers(Lane lane, Cursor cursor, int window) {
    /** Heap bytes are copied through native memory, so this bounds that memory for each call, whatever the buffer. */
    static final int HEAP_WINDOW = 128 * 1024;

    Transfers(Lane lane, Cursor cursor) {
        this(lane, cursor, HEAP_WINDOW);
    }

    static void requireWritable(ByteBuffer into) {
        if (into.isReadOnly()) {
            throw new IllegalArgumentException("A read cannot fill a read-only buffer. Pass a writable one.");
        }
    }

    static EOFException endedEarly(long read, int missing) {
        return new EOFException("The stream ended after " + read + " of " + (read + missing) + " bytes.");
    }

    PromptOperation<Integer> read(ByteBuffer into, boolean exactly) {
        requireWritable(into);
        return (token, completion) -> new Single(Request.Kind.READ, into, exactly, token, completion).start();
    }

    PromptOperation<Integer> write(ByteBuffer from) {
        Objects.requireNonNull(from, "from");
        return (token, completion) -> new Single(Request.Kind.WRITE, from, true, token, completion).start();
    }

    PromptOperation<Long> write(List<ByteBuffer> from) {
        List<ByteBuffer> buffers = List.copyOf(from);
        return (token, completion) -> new Gather(buffers, token, completion).start();
    }

    private ByteBuffer windowOf(ByteBuffer buffer) {
        return buffer.isDirect() || buffer.remaining() <= window ? buffer : buffer.slice(buffer.position(), window);
    }

    /** A transfer of one buffer, which ends with its first bytes or goes on to the last. */
    private final class Single extends LaneOperation<Integer> {
        private final ByteBuffer buffer;
        private final boolean whole;

        Single(
                Request.Kind kind,
                ByteBuffer buffer,
                boolean whole,
                CancellationToken token,
                Completion<? super Integer> completion) {
            super(kind, lane, token, completion);
            this.buffer = buffer;
            this.whole = whole;
        }

        @Override
        boolean prepare(Request request) {
            if (!buffer.hasRemaining() && (whole || lane.handle instanceof FileHandle)) {
                succeed(0);
                return false;
            }
            request.prepare(kind, windowOf(buffer), null, cursor.position());
            return true;
        }

        @Override
        @SuppressWarnings("ReferenceEquality")
        boolean absorb(Request request) {
            int count = request.count();
            if (count < 0) {
                succeed(-1);
                if (whole) {
                    fail(endedEarly(moved, buffer.remaining()));
                }
                return true;
            }
            if (request.buffer() != buffer) {
                buffer.position(Math.min(buffer.limit(), buffer.position() + count));
            }
            cursor.advance(count);
            moved += count;
            if (whole && buffer.hasRemaining()) {
                return false;
            }
            succeed((int) moved);
            return true;
        }
    }

    /** A write of several buffers. Small ones are copied together, so that they take one system call and one packet. */
    private final class Gather extends LaneOperation<Long> {
        private final List<ByteBuffer> buffers;
        private int current;

        Gather(List<ByteBuffer> buffers, CancellationToken token, Completion<? super Long> completion) {
            super(Request.Kind.WRITE, lane, token, completion);
            this.buffers = buffers;
        }

        @Override
        boolean prepare(Request request) {
            if (skipEmpty()) {
                return false;
            }
            ByteBuffer first = buffers.get(current);
            request.prepare(
                    kind, first.remaining() >= window ? windowOf(first).slice() : join(), null, cursor.position());
            return true;
        }

        private ByteBuffer join() {
            long size = 0;
            for (int i = current; i < buffers.size() && size < window; i++) {
                size += buffers.get(i).remaining();
            }
            ByteBuffer joined = ByteBuffer.allocate((int) Math.min(size, window));
            for (int i = current; joined.hasRemaining(); i++) {
                ByteBuffer part = buffers.get(i);
                joined.put(part.slice(part.position(), Math.min(part.remaining(), joined.remaining())));
            }
            return joined.flip();
        }

        @Override
        boolean absorb(Request request) {
            cursor.advance(request.count());
            moved += request.count();
            for (int left = request.count(); left > 0 && !skipEmpty(); ) {
                ByteBuffer part = buffers.get(current);
                int taken = Math.min(left, part.remaining());
                part.position(part.position() + taken);
                left -= taken;
            }
            return skipEmpty();
        }

        /** Returns whether everything has been written. */
        private boolean skipEmpty() {
            while (current < buffers.size() && !buffers.get(current).hasRemaining()) {
                current++;
            }
            succeed(moved);
            return current == buffers.size();
        }
    }
}
