package dev.triptych.core.runtime;

import java.time.Duration;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BooleanSupplier;

/**
 * Looks every few milliseconds at threads that may be stuck in users' code, and costs nothing while none can be.
 *
 * <p>The watched code makes {@code needsWatching} true with a volatile write and then calls {@link #alert}. The watch
 * clears {@code armed} and then reads {@code needsWatching}. So at least one of the two sees the other.
 */
public final class Watch {
    private static final long INTERVAL_NANOS = Duration.ofMillis(2).toNanos();

    private final AtomicBoolean armed = new AtomicBoolean();
    private final TimerQueue.Entry timer = new TimerQueue.Entry(this::tick);
    private final Runnable inspect;
    private final BooleanSupplier needsWatching;

    /** Both run on the timer thread, one after the other. */
    public Watch(Runnable inspect, BooleanSupplier needsWatching) {
        this.inspect = inspect;
        this.needsWatching = needsWatching;
    }

    public void alert() {
        if (!armed.get() && armed.compareAndSet(false, true)) {
            TimerThread.set(timer, INTERVAL_NANOS, Nanos.NEVER);
        }
    }

    private void tick() {
        try {
            inspect.run();
        } finally {
            armed.set(false);
            if (needsWatching.getAsBoolean()) {
                alert();
            }
        }
    }
}
