package dev.triptych.io.natives;

import dev.triptych.io.driver.Driver;
import java.util.concurrent.atomic.AtomicInteger;

/** What the two native drivers share: their memory, and the count of what they have open. */
public abstract class NativeDriver implements Driver {
    private final NativeMemory memory = new NativeMemory();
    private final AtomicInteger descriptors = new AtomicInteger();

    protected NativeDriver() {}

    public final NativeMemory memory() {
        return memory;
    }

    public final void noteOpened() {
        descriptors.incrementAndGet();
    }

    public final void noteClosed() {
        descriptors.decrementAndGet();
    }

    @Override
    public final long nativeBytes() {
        return memory.bytesInUse();
    }

    @Override
    public final int nativeDescriptors() {
        return descriptors.get();
    }

    @Override
    public final void close() {
        memory.close();
    }
}
