package dev.triptych.tap.sync;

import dev.triptych.core.CancellationToken;
import dev.triptych.core.TimeProvider;
import dev.triptych.core.runtime.Nanos;
import dev.triptych.tap.Task;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Limits how many may do something at once. Waiters hold no thread, and are served oldest first.
 *
 * <p><b>Thread:</b> callable from any thread. No continuation runs inside {@link #release}.
 *
 * <p><b>Cancellation:</b> a wait that is canceled or times out has taken no permit.
 */
public final class SemaphoreSlim {
    private final Object lock = new Object();

    /** Each waiter brings the result that means success to it: true for a timed wait, and none for an untimed one. */
    private final WaiterQueue<@Nullable Object, Optional<Boolean>> waiters = new WaiterQueue<>(lock);

    private final int maxCount;
    private int count;

    public SemaphoreSlim(int initialCount) {
        this(initialCount, Integer.MAX_VALUE);
    }

    public SemaphoreSlim(int initialCount, int maxCount) {
        if (initialCount < 0 || maxCount < Math.max(1, initialCount)) {
            throw new IllegalArgumentException("A semaphore cannot have " + initialCount + " of " + maxCount
                    + " permits. Pass a positive maximum, and a count from 0 to that.");
        }
        this.count = initialCount;
        this.maxCount = maxCount;
    }

    public int currentCount() {
        synchronized (lock) {
            return count;
        }
    }

    public Task<@Nullable Void> waitAsync() {
        return waitAsync(CancellationToken.NONE);
    }

    /** Completes when the caller has a permit. */
    @SuppressWarnings("unchecked")
    public Task<@Nullable Void> waitAsync(CancellationToken token) {
        if (token.isCancellationRequested()) {
            return Task.fromCanceled(token);
        }
        synchronized (lock) {
            return tryTake()
                    ? Task.completedTask()
                    : (Task<@Nullable Void>)
                            (Task<?>) waiters.add(Optional.empty(), token).task();
        }
    }

    public Task<Boolean> waitAsync(Duration timeout) {
        return waitAsync(timeout, CancellationToken.NONE);
    }

    public Task<Boolean> waitAsync(Duration timeout, CancellationToken token) {
        return waitAsync(timeout, TimeProvider.system(), token);
    }

    /** Gives true when the caller has a permit, or false if the time runs out first. */
    @SuppressWarnings("unchecked")
    public Task<Boolean> waitAsync(Duration timeout, TimeProvider clock, CancellationToken token) {
        boolean mayWait = Nanos.of(timeout) > 0;
        Objects.requireNonNull(clock, "clock");
        if (token.isCancellationRequested()) {
            return Task.fromCanceled(token);
        }
        synchronized (lock) {
            boolean taken = tryTake();
            if (taken || !mayWait) {
                return Task.fromResult(taken);
            }
            return (Task<Boolean>) (Task<?>) waiters.add(Optional.of(true), token)
                    .expireAfter(timeout, clock, false)
                    .task();
        }
    }

    /** Gives back one permit, and returns the count before that. */
    public int release() {
        return release(1);
    }

    /**
     * Gives back permits, and returns the count before that.
     *
     * @throws SemaphoreFullException if the count would pass the maximum
     */
    public int release(int permits) {
        if (permits < 1) {
            throw new IllegalArgumentException("A semaphore cannot be given " + permits + " permits. Pass 1 or more.");
        }
        int before;
        List<WaiterQueue<@Nullable Object, Optional<Boolean>>.Waiter> served;
        synchronized (lock) {
            before = count;
            if (permits > maxCount - count) {
                throw new SemaphoreFullException(maxCount);
            }
            served = waiters.drain(permits);
            count += permits - served.size();
        }
        served.forEach(waiter -> waiter.serve(waiter.payload().orElse(null)));
        return before;
    }

    private boolean tryTake() {
        if (count == 0) {
            return false;
        }
        count--;
        return true;
    }
}
