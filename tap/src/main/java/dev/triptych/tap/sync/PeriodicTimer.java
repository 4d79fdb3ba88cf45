package dev.triptych.tap.sync;

import dev.triptych.core.CancellationToken;
import dev.triptych.core.ITimer;
import dev.triptych.core.ObjectDisposedException;
import dev.triptych.core.TimeProvider;
import dev.triptych.core.Timeout;
import dev.triptych.tap.Task;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Ticks that are awaited rather than called back, so their work never overlaps. Ticks that nobody waited for count as
 * one. It runs until it is closed.
 *
 * <p><b>Thread:</b> callable from any thread. If several wait, each tick goes to the oldest.
 *
 * <p><b>Cancellation:</b> a canceled wait has consumed no tick, and the timer goes on.
 */
public final class PeriodicTimer implements AutoCloseable {
    private final Object lock = new Object();
    private final WaiterQueue<Boolean, @Nullable Void> waiters = new WaiterQueue<>(lock);
    private final ITimer timer;
    private boolean ticked;
    private boolean closed;

    public PeriodicTimer(Duration period) {
        this(period, TimeProvider.system());
    }

    public PeriodicTimer(Duration period, TimeProvider clock) {
        timer = clock.unsafeCreateTimer(this::tick);
        setPeriod(period);
    }

    /** Restarts the timer with another period. {@link Timeout#INFINITE} pauses it. */
    public void setPeriod(Duration period) {
        if (period.isZero()) {
            throw new IllegalArgumentException("A period of zero would tick without end. Pass a positive duration.");
        }
        if (!timer.change(period, period)) {
            throw new ObjectDisposedException("The PeriodicTimer is closed. Make a new one.");
        }
    }

    public Task<Boolean> waitForNextTickAsync() {
        return waitForNextTickAsync(CancellationToken.NONE);
    }

    /** Gives true at the next tick, or false once the timer is closed. */
    public Task<Boolean> waitForNextTickAsync(CancellationToken token) {
        if (token.isCancellationRequested()) {
            return Task.fromCanceled(token);
        }
        synchronized (lock) {
            if (!ticked && !closed) {
                return waiters.await(token);
            }
            ticked = false;
            return Task.fromResult(!closed);
        }
    }

    @Override
    public void close() {
        timer.close();
        List<WaiterQueue<Boolean, @Nullable Void>.Waiter> waiting;
        synchronized (lock) {
            closed = true;
            waiting = waiters.drain();
        }
        waiting.forEach(waiter -> waiter.serve(false));
    }

    private void tick() {
        WaiterQueue<Boolean, @Nullable Void>.Waiter oldest;
        synchronized (lock) {
            oldest = waiters.poll();
            ticked = oldest == null;
        }
        if (oldest != null) {
            oldest.serve(true);
        }
    }
}
