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

    /** Each look wakes a thread, which costs more than serving a small request does. */
    private static final long LINGERING_NANOS = Duration.ofMillis(5).toNanos();

    private final AtomicBoolean armed = new AtomicBoolean();
    private final TimerQueue.Entry timer = new TimerQueue.Entry(this::tick);
    private final Runnable inspect;
    private final BooleanSupplier needsWatching;

    /** The timer thread's. */
    private boolean lingers;

    /** Both run on the timer thread, one after the other. */
    public Watch(Runnable inspect, BooleanSupplier needsWatching) {
        this.inspect = inspect;
        this.needsWatching = needsWatching;
    }

    public void alert() {
        arm(INTERVAL_NANOS);
    }

    /** For {@code inspect}: an alert is likely soon, and one more look, a little later, is cheaper than being woken by it. */
    public void linger() {
        lingers = true;
    }

    private void arm(long delay) {
        if (!armed.get() && armed.compareAndSet(false, true)) {
            TimerThread.set(timer, delay, Nanos.NEVER);
        }
    }

    private void tick() {
        lingers = false;
        try {
            inspect.run();
        } finally {
            armed.set(false);
            if (needsWatching.getAsBoolean()) {
                alert();
            } else if (lingers) {
                arm(LINGERING_NANOS);
            }
        }
    }
}
