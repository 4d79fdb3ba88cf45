package dev.triptych.tap.sync;

import dev.triptych.core.CancellationToken;
import dev.triptych.core.Scope;
import dev.triptych.tap.Task;
import org.jspecify.annotations.Nullable;

/**
 * Mutual exclusion that may be held across an await. It belongs to no thread and is not reentrant. Waiters are served
 * oldest first.
 *
 * <p><b>Thread:</b> callable from any thread. No continuation runs inside a release.
 *
 * <p><b>Cancellation:</b> a canceled wait has not taken the lock.
 */
public final class AsyncLock {
    private final Object lock = new Object();
    private final WaiterQueue<Scope, @Nullable Void> waiters = new WaiterQueue<>(lock);
    private @Nullable Hold holder;

    public AsyncLock() {}

    public Task<Scope> lockAsync() {
        return lockAsync(CancellationToken.NONE);
    }

    /** Closing the result releases the lock. Closing it again does nothing. */
    public Task<Scope> lockAsync(CancellationToken token) {
        if (token.isCancellationRequested()) {
            return Task.fromCanceled(token);
        }
        synchronized (lock) {
            if (holder != null) {
                return waiters.await(token);
            }
            holder = new Hold();
            return Task.fromResult(holder);
        }
    }

    private final class Hold implements Scope {
        @Override
        public void close() {
            WaiterQueue<Scope, @Nullable Void>.Waiter next;
            Hold nextHold;
            synchronized (lock) {
                if (holder != this) {
                    return;
                }
                next = waiters.poll();
                nextHold = next == null ? null : new Hold();
                holder = nextHold;
            }
            if (next != null) {
                next.serve(nextHold);
            }
        }
    }
}
