package dev.triptych.core;

import dev.triptych.core.runtime.TimerThread;
import java.time.Instant;
import java.util.Objects;

/** The real clock. Callbacks go to the pool, so a slow one delays no other timer. */
final class SystemTimeProvider extends TimeProvider {
    static final TimeProvider INSTANCE = new SystemTimeProvider();

    private SystemTimeProvider() {}

    @Override
    public Instant utcNow() {
        return Instant.now();
    }

    @Override
    public long timestamp() {
        return System.nanoTime();
    }

    @Override
    public ITimer unsafeCreateTimer(Action callback) {
        Objects.requireNonNull(callback, "callback");
        return new QueuedTimer(TimerThread::set, () -> ThreadPool.unsafeQueueUserWorkItem(callback));
    }
}
