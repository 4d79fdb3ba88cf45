package dev.triptych.io.natives;

import com.sun.jna.Native;
import com.sun.jna.Pointer;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.stream.Stream;

/**
 * One driver's native memory. Blocks come in three sizes, and a few of each are kept for reuse. There is no quota to wait
 * for, so a stalled operation holds its own block and starves no other.
 */
public final class NativeMemory {
    /** Enough for any structure that a driver passes to the system. */
    public static final int SMALL = 256;

    private static final int[] SIZES = {SMALL, 8 * 1024, 128 * 1024};
    private static final int KEPT_OF_EACH_SIZE = 16;

    // Guarded by this.
    private final List<Deque<Block>> spare =
            Stream.<Deque<Block>>generate(ArrayDeque::new).limit(SIZES.length).toList();
    private long bytesInUse;
    private boolean closed;

    public static long addressOf(ByteBuffer direct) {
        return Pointer.nativeValue(Native.getDirectBufferPointer(direct)) + direct.position();
    }

    public static ByteBuffer view(long address, int size) {
        return new Pointer(address).getByteBuffer(0, size).order(ByteOrder.nativeOrder());
    }

    /** A block of at least that size, with whatever its last user left in it. */
    public synchronized Block borrow(int size) {
        int sizeClass = sizeClass(size);
        Block block = sizeClass < SIZES.length ? spare.get(sizeClass).poll() : null;
        if (block == null) {
            block = new Block(sizeClass < SIZES.length ? SIZES[sizeClass] : size);
        }
        bytesInUse += block.size;
        return block;
    }

    /** A small block of zeros, for a structure. */
    public Block structure() {
        Block block = borrow(SMALL);
        for (int offset = 0; offset < SMALL; offset += Long.BYTES) {
            block.bytes.putLong(offset, 0);
        }
        return block;
    }

    synchronized long bytesInUse() {
        return bytesInUse;
    }

    /** Frees the spare blocks. Those still in use are freed as they come back. */
    synchronized void close() {
        closed = true;
        for (Deque<Block> blocks : spare) {
            blocks.forEach(block -> Native.free(block.address));
            blocks.clear();
        }
    }

    private synchronized void giveBack(Block block) {
        bytesInUse -= block.size;
        int sizeClass = sizeClass(block.size);
        if (closed || sizeClass == SIZES.length || spare.get(sizeClass).size() == KEPT_OF_EACH_SIZE) {
            Native.free(block.address);
        } else {
            spare.get(sizeClass).push(block);
        }
    }

    private static int sizeClass(int size) {
        int index = 0;
        while (index < SIZES.length && size > SIZES[index]) {
            index++;
        }
        return index;
    }

    /** Memory that stays where it is until it is closed, once. Use only the absolute methods of {@code bytes}. */
    public final class Block implements AutoCloseable {
        public final long address;
        public final ByteBuffer bytes;
        private final int size;

        private Block(int size) {
            this.size = size;
            this.address = Native.malloc(size);
            if (address == 0) {
                throw new OutOfMemoryError("The system refused " + size + " bytes of native memory.");
            }
            this.bytes = view(address, size);
        }

        @Override
        public void close() {
            giveBack(this);
        }
    }
}
