package dev.triptych.io.uring;

import static dev.triptych.io.uring.Libc.C;

import dev.triptych.io.natives.NativeMemory;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;

/**
 * One io_uring, with its two queues mapped as buffers. Not thread-safe. It is a plain ring, since the faster modes tie it
 * to one thread and a loop must be able to change hands.
 */
final class Ring implements AutoCloseable {
    static final int OP_FSYNC = 3;
    static final int OP_POLL_ADD = 6;
    static final int OP_ACCEPT = 13;
    static final int OP_ASYNC_CANCEL = 14;
    static final int OP_READ = 22;
    static final int OP_WRITE = 23;
    static final int OP_SEND = 26;
    static final int OP_RECV = 27;

    /** With the entry's flag that has the kernel pick one of the {@link SharedBuffers}. */
    static final int OP_RECV_SHARED = OP_RECV | 1 << 13;

    static final int POLLIN = 1;
    static final int POLLOUT = 4;

    private static final List<Integer> USED =
            List.of(OP_FSYNC, OP_POLL_ADD, OP_ACCEPT, OP_ASYNC_CANCEL, OP_READ, OP_WRITE, OP_SEND, OP_RECV);

    private static final int SYS_SETUP = 425;
    private static final int SYS_ENTER = 426;
    private static final int SYS_REGISTER = 427;
    private static final int SETUP_CQSIZE = 1 << 3;
    private static final int ENTER_GETEVENTS = 1;
    private static final int REGISTER_PROBE = 8;

    /** SINGLE_MMAP, NODROP, RW_CUR_POS and FAST_POLL, which makes Linux 5.7 the oldest. */
    private static final int FEATURES = 1 | 1 << 1 | 1 << 3 | 1 << 5;

    private static final long OFFSET_SQES = 0x10000000L;

    final RingQueues queues;
    private final int fd;
    private final List<ByteBuffer> mappings = new ArrayList<>();

    Ring(NativeMemory memory, int submissions, int completions) throws IOException {
        try (var block = memory.structure()) {
            ByteBuffer params = block.bytes.putInt(4, completions).putInt(8, SETUP_CQSIZE);
            fd = (int) check("io_uring_setup", C.syscall(SYS_SETUP, submissions, block.address, 0, 0, 0, 0));
            var sq = new RingQueues.Layout(params.getInt(0), params.getInt(40), params.getInt(44), params.getInt(64));
            var cq = new RingQueues.Layout(params.getInt(4), params.getInt(80), params.getInt(84), params.getInt(100));
            try {
                probe(memory, params.getInt(20));
                queues = new RingQueues(
                        sq,
                        cq,
                        map(RingQueues.sizeOfRings(sq, cq), 0),
                        map(RingQueues.sizeOfSubmissions(sq), OFFSET_SQES));
            } catch (IOException e) {
                close();
                throw e;
            }
        }
    }

    private void probe(NativeMemory memory, int features) throws IOException {
        try (var probe = memory.structure()) {
            int slots = (NativeMemory.SMALL - 16) / 8;
            if ((features & FEATURES) == FEATURES) {
                check("io_uring_register", register(REGISTER_PROBE, probe.address, slots));
            }
            if (!USED.stream().allMatch(op -> (probe.bytes.getShort(16 + op * 8 + 2) & 1) != 0)) {
                throw new IOException("this kernel's io_uring is older than that of Linux 5.7");
            }
        }
    }

    private ByteBuffer map(int size, long offset) throws IOException {
        int readWrite = 3;
        int sharedAndPopulated = 0x8001;
        ByteBuffer mapping = NativeMemory.view(
                check("mmap of the ring", C.mmap(0, size, readWrite, sharedAndPopulated, fd, offset)), size);
        mappings.add(mapping);
        return mapping;
    }

    long register(int what, long argument, int count) {
        return C.syscall(SYS_REGISTER, fd, what, argument, count, 0, 0);
    }

    /**
     * Submits what is queued, fetches completions that had overflowed, and if asked waits for one. If the kernel is short
     * of room, entries stay queued for the next call.
     */
    void enter(boolean wait) throws IOException {
        if (C.syscall(SYS_ENTER, fd, queues.publish(), wait ? 1 : 0, ENTER_GETEVENTS, 0, 0) < 0) {
            int error = C.lastError();
            if (error != Libc.EINTR && error != Libc.EAGAIN && error != Libc.EBUSY) {
                check("io_uring_enter", -1);
            }
        }
    }

    @Override
    public void close() {
        mappings.forEach(mapping -> C.munmap(NativeMemory.addressOf(mapping), mapping.capacity()));
        C.close(fd);
    }

    static long check(String call, long result) throws IOException {
        if (result != -1) {
            return result;
        }
        int error = C.lastError();
        boolean forbidden = error == Libc.EPERM || error == Libc.ENOSYS;
        throw new IOException(call + " failed: " + C.strerror(error)
                + (forbidden
                        ? ". A container's seccomp profile or the setting kernel.io_uring_disabled may forbid it"
                        : ""));
    }
}
