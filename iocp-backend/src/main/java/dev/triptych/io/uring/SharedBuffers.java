package dev.triptych.io.uring;

import static dev.triptych.io.uring.Libc.C;

import dev.triptych.io.natives.NativeMemory;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Small buffers that a ring's sockets share. The kernel picks one only when data arrives, so a heap read can wait in the
 * ring without holding any, and needs no second system call. For the reaping thread alone.
 */
final class SharedBuffers implements AutoCloseable {
    static final int SIZE = 2048;

    private static final int COUNT = 512;
    private static final int ENTRY_SIZE = 16;
    private static final int LIST_SIZE = COUNT * ENTRY_SIZE;

    /** The list's tail lies in the unused end of its first entry. */
    private static final int TAIL = 14;

    private static final int REGISTER_PBUF_RING = 22;
    private static final VarHandle SHORT =
            MethodHandles.byteBufferViewVarHandle(short[].class, ByteOrder.nativeOrder());

    private final long address;

    /** The list of free buffers, which must start a page, and then the buffers. */
    private final ByteBuffer memory;

    private short tail;

    SharedBuffers(long address, ByteBuffer memory) {
        this.address = address;
        this.memory = memory;
    }

    /** Null if the kernel, being older than 5.19, cannot do this. */
    static @Nullable SharedBuffers register(Ring ring, NativeMemory scratch) {
        int readWrite = 3;
        int privateAndAnonymous = 0x22;
        long address = C.mmap(0, LIST_SIZE + COUNT * SIZE, readWrite, privateAndAnonymous, -1, 0);
        if (address == -1) {
            return null;
        }
        SharedBuffers buffers = new SharedBuffers(address, NativeMemory.view(address, LIST_SIZE + COUNT * SIZE));
        IntStream.range(0, COUNT).forEach(buffers::giveBack);
        try (var request = scratch.structure()) {
            request.bytes.putLong(0, address).putInt(8, COUNT);
            if (ring.register(REGISTER_PBUF_RING, request.address, 1) == 0) {
                return buffers;
            }
        }
        buffers.close();
        return null;
    }

    void copy(int id, int count, ByteBuffer into) {
        into.put(into.position(), memory, LIST_SIZE + id * SIZE, count);
    }

    void giveBack(int id) {
        int at = (tail++ & (COUNT - 1)) * ENTRY_SIZE;
        memory.putLong(at, address + LIST_SIZE + (long) id * SIZE)
                .putInt(at + 8, SIZE)
                .putShort(at + 12, (short) id);
        SHORT.setRelease(memory, TAIL, tail);
    }

    /** After the ring is closed, with no read pending. */
    @Override
    public void close() {
        C.munmap(address, memory.capacity());
    }
}
