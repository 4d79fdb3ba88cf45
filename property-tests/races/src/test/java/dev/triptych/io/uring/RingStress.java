package dev.triptych.io.uring;

import static org.openjdk.jcstress.annotations.Expect.ACCEPTABLE;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import org.openjdk.jcstress.annotations.Actor;
import org.openjdk.jcstress.annotations.JCStressTest;
import org.openjdk.jcstress.annotations.Outcome;
import org.openjdk.jcstress.annotations.State;
import org.openjdk.jcstress.infra.results.I_Result;
import org.openjdk.jcstress.infra.results.J_Result;

/** The memory that is shared with Linux, with one actor as the kernel. Each queue has a single entry. */
public final class RingStress {
    private static final VarHandle INT = MethodHandles.byteBufferViewVarHandle(int[].class, ByteOrder.nativeOrder());
    private static final VarHandle SHORT =
            MethodHandles.byteBufferViewVarHandle(short[].class, ByteOrder.nativeOrder());
    private static final RingQueues.Layout SQ = new RingQueues.Layout(1, 0, 4, 8);
    private static final RingQueues.Layout CQ = new RingQueues.Layout(1, 16, 20, 32);
    private static final int USER_DATA = 32;

    private RingStress() {}

    private static ByteBuffer memory() {
        return ByteBuffer.allocateDirect(64).order(ByteOrder.nativeOrder());
    }

    @JCStressTest
    @Outcome(
            id = {"-1", "7"},
            expect = ACCEPTABLE,
            desc = "The kernel takes a whole entry, which is not reused before then")
    @State
    public static class Submission {
        final ByteBuffer rings = memory();
        final ByteBuffer entries = memory();
        final RingQueues queues = new RingQueues(SQ, CQ, rings, entries);

        @Actor
        public void library() {
            queues.add(Ring.OP_RECV, 0, 0, 0, 0, 0, 7);
            queues.publish();
            if (!queues.isFull()) {
                queues.add(Ring.OP_RECV, 0, 0, 0, 0, 0, 8);
            }
        }

        @Actor
        public void kernel(J_Result taken) {
            taken.r1 = -1;
            if ((int) INT.getAcquire(rings, SQ.tail()) == 1) {
                taken.r1 = entries.getLong(USER_DATA);
                INT.setRelease(rings, SQ.head(), 1);
            }
        }
    }

    @JCStressTest
    @Outcome(
            id = {"-1", "7"},
            expect = ACCEPTABLE,
            desc = "The library reads a whole entry")
    @State
    public static class Completion {
        final ByteBuffer rings = memory();
        final RingQueues queues = new RingQueues(SQ, CQ, rings, rings);

        @Actor
        public void kernel() {
            rings.putLong(CQ.array(), 7);
            INT.setRelease(rings, CQ.tail(), 1);
        }

        @Actor
        public void library(J_Result reaped) {
            reaped.r1 = -1;
            queues.drain((userData, result, buffer) -> reaped.r1 = userData);
        }
    }

    @JCStressTest
    @Outcome(id = "7", expect = ACCEPTABLE, desc = "The library frees an entry only after reading it")
    @State
    public static class Reuse {
        final ByteBuffer rings = memory().putLong(CQ.array(), 7).putInt(CQ.tail(), 1);
        final RingQueues queues = new RingQueues(SQ, CQ, rings, rings);

        @Actor
        public void kernel() {
            while ((int) INT.getAcquire(rings, CQ.head()) == 0) {
                Thread.onSpinWait();
            }
            rings.putLong(CQ.array(), 8);
        }

        @Actor
        public void library(J_Result reaped) {
            queues.drain((userData, result, buffer) -> reaped.r1 = userData);
        }
    }

    @JCStressTest
    @Outcome(
            id = {"-1", "7"},
            expect = ACCEPTABLE,
            desc = "The kernel sees a free buffer's whole entry")
    @State
    public static class FreeBuffer {
        final ByteBuffer list = memory();
        final SharedBuffers buffers = new SharedBuffers(0, list);

        @Actor
        public void library() {
            buffers.giveBack(7);
        }

        @Actor
        public void kernel(I_Result id) {
            id.r1 = (short) SHORT.getAcquire(list, 14) == 1 ? list.getShort(12) : -1;
        }
    }
}
