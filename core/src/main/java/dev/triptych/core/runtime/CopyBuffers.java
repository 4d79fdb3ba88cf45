package dev.triptych.core.runtime;

import java.nio.ByteBuffer;

/** The buffer through which each pattern's copy goes. */
public final class CopyBuffers {
    private static final int DEFAULT_SIZE = 64 * 1024;

    private CopyBuffers() {}

    public static ByteBuffer allocate() {
        return ByteBuffer.allocate(DEFAULT_SIZE);
    }

    public static void requireUsable(ByteBuffer buffer) {
        if (buffer.capacity() == 0 || buffer.isReadOnly()) {
            throw new IllegalArgumentException("A copy cannot go through a buffer that is empty or read-only. Pass a"
                    + " writable buffer with a capacity of at least one byte.");
        }
    }
}
