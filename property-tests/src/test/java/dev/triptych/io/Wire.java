package dev.triptych.io;

import java.nio.ByteBuffer;
import java.util.Arrays;

/** The bytes on their way from one simulated socket to another. The driver's lock guards them. */
public final class Wire {
    private final Object kernel;
    private final ByteBuffer bytes;
    boolean ended;
    boolean readerGone;

    Wire(Object kernel, int capacity) {
        this.kernel = kernel;
        this.bytes = ByteBuffer.allocate(capacity);
    }

    /** Moves in what fits, up to the limit, and returns how much that was. */
    public int put(ByteBuffer from, int limit) {
        synchronized (kernel) {
            return move(from, bytes, limit);
        }
    }

    /** Moves out what is there, up to the limit, and returns how much that was. */
    public int take(ByteBuffer into, int limit) {
        synchronized (kernel) {
            int count = move(bytes.flip(), into, limit);
            bytes.compact();
            return count;
        }
    }

    public void end() {
        synchronized (kernel) {
            ended = true;
            kernel.notifyAll();
        }
    }

    public byte[] contents() {
        synchronized (kernel) {
            return Arrays.copyOf(bytes.array(), bytes.position());
        }
    }

    private int move(ByteBuffer from, ByteBuffer into, int limit) {
        int count = Math.min(limit, Math.min(from.remaining(), into.remaining()));
        into.put(from.slice(from.position(), count));
        from.position(from.position() + count);
        kernel.notifyAll();
        return count;
    }
}
