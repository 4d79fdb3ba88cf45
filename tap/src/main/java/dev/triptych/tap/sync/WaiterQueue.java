package dev.triptych.tap.sync;

import dev.triptych.core.CancellationToken;
import dev.triptych.core.CancellationTokenRegistration;
import dev.triptych.core.ITimer;
import dev.triptych.core.TimeProvider;
import dev.triptych.core.Timeout;
import dev.triptych.core.runtime.Chain;
import dev.triptych.tap.Task;
import dev.triptych.tap.TaskCompletionSource;
import dev.triptych.tap.TaskCreationOptions;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The waiters of one primitive, oldest first. The primitive's lock guards the queue, and must be held to call it.
 *
 * <pre>
 * queued -> taken       by poll or drain, whose caller gives it what it waited for
 * queued -> withdrawn   by its token or its timer
 * </pre>
 *
 * Both happen under the lock, so a waiter is served or canceled and never both: no permit or item is lost. Its task is
 * completed after the lock is released, and runs no continuation on the completing thread.
 *
 * @param <T> what a waiter gets
 * @param <P> what it brings
 */
final class WaiterQueue<T extends @Nullable Object, P extends @Nullable Object> {
    private final Object lock;
    private final Chain<Waiter> waiters = new Chain<>();

    WaiterQueue(Object lock) {
        this.lock = lock;
    }

    boolean isEmpty() {
        return waiters.isEmpty();
    }

    Task<T> await(CancellationToken token) {
        return add(null, token).task();
    }

    Waiter add(@Nullable P payload, CancellationToken token) {
        Waiter waiter = new Waiter(payload);
        waiters.addLast(waiter);
        waiter.registration = token.unsafeRegister(() -> {
            if (waiter.withdraw()) {
                waiter.source.setCanceled(token);
            }
        });
        return waiter;
    }

    @Nullable
    Waiter poll() {
        Waiter oldest = waiters.first();
        return oldest != null && oldest.withdraw() ? oldest : null;
    }

    /** Takes up to {@code limit} waiters. */
    List<Waiter> drain(int limit) {
        if (isEmpty()) {
            return List.of();
        }
        List<Waiter> taken = new ArrayList<>();
        while (taken.size() < limit && !isEmpty()) {
            taken.add(poll());
        }
        return taken;
    }

    List<Waiter> drain() {
        return drain(Integer.MAX_VALUE);
    }

    final class Waiter extends Chain.Link<Waiter> {
        private final TaskCompletionSource<T> source =
                new TaskCompletionSource<>(TaskCreationOptions.RUN_CONTINUATIONS_ASYNCHRONOUSLY);
        private final @Nullable P payload;
        private @Nullable CancellationTokenRegistration registration;
        private @Nullable ITimer timer;

        private Waiter(@Nullable P payload) {
            this.payload = payload;
        }

        Task<T> task() {
            return source.task();
        }

        P payload() {
            return Objects.requireNonNull(payload);
        }

        /** Gives the waiter {@code result} if it is still queued after that time. */
        Waiter expireAfter(Duration timeout, TimeProvider clock, T result) {
            if (waiters.contains(this)) {
                timer = clock.unsafeCreateTimer(() -> {
                    if (withdraw()) {
                        serve(result);
                    }
                });
                timer.change(timeout, Timeout.INFINITE);
            }
            return this;
        }

        /** Call outside the lock. */
        @SuppressWarnings("NullAway") // null only where T allows it
        void serve(@Nullable T result) {
            source.setResult(result);
        }

        /** Call outside the lock. */
        void fail(Throwable error) {
            source.trySetThrown(error);
        }

        private boolean withdraw() {
            synchronized (lock) {
                if (registration != null) {
                    registration.unregister();
                }
                if (timer != null) {
                    timer.close();
                }
                return waiters.remove(this);
            }
        }
    }
}
