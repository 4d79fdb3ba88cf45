package dev.triptych.core;

import dev.triptych.core.runtime.Nanos;
import dev.triptych.core.runtime.TimerQueue;
import java.time.Duration;
import java.time.Instant;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A clock for tests, which moves only when told to.
 *
 * <p><b>Thread:</b> callable from any thread. Timers run only inside {@link #advance}, on its caller's thread, even
 * those started with no delay. What they throw goes to the {@link ErrorHandler}.
 */
public final class ManualTimeProvider extends TimeProvider {
    private final Instant start;

    // Guarded by this.
    private final TimerQueue timers = new TimerQueue();
    private long now;

    /** A clock that starts at the epoch. */
    public ManualTimeProvider() {
        this(Instant.EPOCH);
    }

    public ManualTimeProvider(Instant start) {
        this.start = Objects.requireNonNull(start, "start");
    }

    @Override
    public Instant utcNow() {
        return start.plusNanos(timestamp());
    }

    @Override
    public synchronized long timestamp() {
        return now;
    }

    /** How many timers are running, for tests that look for leaks. */
    public synchronized int activeTimers() {
        return timers.size();
    }

    /** Moves the clock forward, stopping at each timer that falls due to run it. */
    public void advance(Duration amount) {
        if (amount.isNegative()) {
            throw new IllegalArgumentException("A clock cannot go back by " + amount.abs() + ". Pass zero or more.");
        }
        long target = Nanos.add(timestamp(), Nanos.of(amount));
        for (Runnable due = stepTowards(target); due != null; due = stepTowards(target)) {
            due.run();
        }
    }

    @Override
    public ITimer unsafeCreateTimer(Action callback) {
        Objects.requireNonNull(callback, "callback");
        // Like a real timer, the callback sees nothing of the thread that happens to run it.
        Action detached = () -> {
            SynchronizationContext.setSynchronizationContext(null);
            callback.run();
        };
        return new QueuedTimer(this::set, () -> ExecutionContext.runReporting(ExecutionContext.EMPTY, detached));
    }

    private synchronized void set(TimerQueue.Entry entry, long delay, long period) {
        timers.set(entry, Nanos.add(now, delay), period);
    }

    private synchronized @Nullable Runnable stepTowards(long target) {
        now = Math.max(now, Math.min(target, timers.nextDue()));
        return timers.pollDue(now);
    }
}
