package dev.triptych.core;

import java.time.Instant;
import java.util.Objects;

/** The real clock. */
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
        return new SystemTimer(callback);
    }
}
