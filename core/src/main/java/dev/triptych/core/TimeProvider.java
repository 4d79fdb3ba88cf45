package dev.triptych.core;

import java.time.Duration;
import java.time.Instant;
import java.util.Objects;

/** A clock and its timers. Everything in the library that waits for time takes one, so tests need not sleep. */
public abstract class TimeProvider {
    protected TimeProvider() {}

    /** The real clock. Its timers run on the {@link ThreadPool}, and what they throw goes to the error handler. */
    public static TimeProvider system() {
        return SystemTimeProvider.INSTANCE;
    }

    public abstract Instant utcNow();

    /** Nanoseconds since an arbitrary moment. It never goes back. */
    public abstract long timestamp();

    public final Duration elapsedTime(long startingTimestamp) {
        return Duration.ofNanos(timestamp() - startingTimestamp);
    }

    /** Starts a timer whose callback sees the caller's {@link AsyncLocal} values. See {@link ITimer#change}. */
    public final ITimer createTimer(Action callback, Duration dueTime, Duration period) {
        Objects.requireNonNull(callback, "callback");
        ExecutionContext context = ExecutionContext.capture();
        ITimer timer = unsafeCreateTimer(() -> ExecutionContext.run(context, callback));
        timer.change(dueTime, period);
        return timer;
    }

    /** Makes a timer that captures nothing and is stopped until {@link ITimer#change} starts it. */
    public abstract ITimer unsafeCreateTimer(Action callback);
}
