package dev.triptych.io.uring;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/**
 * The two queues that a ring shares with the kernel. Each side publishes entries by a release of its tail, and gives
 * them back by a release of its head. Not thread-safe.
 */
final class RingQueues {
    private static final int SQE_SIZE = 64;
    private static final int CQE_SIZE = 16;
    private static final VarHandle INT = MethodHandles.byteBufferViewVarHandle(int[].class, ByteOrder.nativeOrder());

    /** One queue's length, which is a power of two, and the offsets of its parts in the shared memory. */
    record Layout(int entries, int head, int tail, int array) {}

    interface Completions {
        /** The buffer is the shared one that the kernel filled, or -1. */
        void accept(long userData, int result, int buffer);
    }

    private final Layout sq;
    private final Layout cq;
    private final ByteBuffer rings;
    private final ByteBuffer sqes;
    private int tail;

    RingQueues(Layout sq, Layout cq, ByteBuffer rings, ByteBuffer sqes) {
        this.sq = sq;
        this.cq = cq;
        this.rings = rings;
        this.sqes = sqes;
        for (int i = 0; i < sq.entries(); i++) {
            rings.putInt(sq.array() + i * Integer.BYTES, i);
        }
    }

    static int sizeOfRings(Layout sq, Layout cq) {
        return Math.max(sq.array() + sq.entries() * Integer.BYTES, cq.array() + cq.entries() * CQE_SIZE);
    }

    static int sizeOfSubmissions(Layout sq) {
        return sq.entries() * SQE_SIZE;
    }

    boolean isFull() {
        return queued() == sq.entries();
    }

    /** Queues an entry. There must be room. Fields that are never written stay zero. */
    void add(int opcode, int descriptor, long offset, long address, int length, int flags, long userData) {
        int at = (tail++ & (sq.entries() - 1)) * SQE_SIZE;
        sqes.putInt(at, opcode)
                .putInt(at + 4, descriptor)
                .putLong(at + 8, offset)
                .putLong(at + 16, address);
        sqes.putInt(at + 24, length).putInt(at + 28, flags).putLong(at + 32, userData);
    }

    /** Shows the kernel what has been queued, and returns how many entries it has yet to take. */
    int publish() {
        INT.setRelease(rings, sq.tail(), tail);
        return queued();
    }

    void drain(Completions completions) {
        int end = (int) INT.getAcquire(rings, cq.tail());
        for (int head = rings.getInt(cq.head()); head != end; head++) {
            int at = cq.array() + (head & (cq.entries() - 1)) * CQE_SIZE;
            long userData = rings.getLong(at);
            int result = rings.getInt(at + 8);
            int flags = rings.getInt(at + 12);
            INT.setRelease(rings, cq.head(), head + 1);
            completions.accept(userData, result, (flags & 1) == 0 ? -1 : flags >>> 16);
        }
    }

    private int queued() {
        return tail - (int) INT.getAcquire(rings, sq.head());
    }
}
