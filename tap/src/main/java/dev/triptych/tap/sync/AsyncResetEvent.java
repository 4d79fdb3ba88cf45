package dev.triptych.tap.sync;

import dev.triptych.core.CancellationToken;
import dev.triptych.tap.Task;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A signal that can be awaited.
 *
 * <p><b>Thread:</b> callable from any thread. No continuation runs inside {@link #set}.
 *
 * <p><b>Cancellation:</b> a canceled wait has consumed no signal.
 */
public abstract sealed class AsyncResetEvent permits AsyncManualResetEvent, AsyncAutoResetEvent {
    private final Object lock = new Object();
    private final WaiterQueue<@Nullable Void, @Nullable Void> waiters = new WaiterQueue<>(lock);
    private final boolean resetsItself;
    private boolean signaled;

    AsyncResetEvent(boolean initiallySet, boolean resetsItself) {
        this.signaled = initiallySet;
        this.resetsItself = resetsItself;
    }

    public final boolean isSet() {
        synchronized (lock) {
            return signaled;
        }
    }

    public final Task<@Nullable Void> waitAsync() {
        return waitAsync(CancellationToken.NONE);
    }

    public final Task<@Nullable Void> waitAsync(CancellationToken token) {
        if (token.isCancellationRequested()) {
            return Task.fromCanceled(token);
        }
        synchronized (lock) {
            if (!signaled) {
                return waiters.await(token);
            }
            signaled = !resetsItself;
            return Task.completedTask();
        }
    }

    public final void set() {
        List<WaiterQueue<@Nullable Void, @Nullable Void>.Waiter> released;
        synchronized (lock) {
            released = resetsItself ? waiters.drain(1) : waiters.drain();
            signaled = !resetsItself || released.isEmpty();
        }
        released.forEach(waiter -> waiter.serve(null));
    }

    public final void reset() {
        synchronized (lock) {
            signaled = false;
        }
    }
}
