package dev.triptych.core;

import dev.triptych.core.runtime.Chain;
import dev.triptych.core.runtime.Sneaky;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The state that a source shares with its token.
 *
 * <pre>
 * OPEN -> CANCELED    cancel: its caller alone then runs the callbacks
 * OPEN -> ABANDONED   the source was closed: the callbacks are dropped
 * </pre>
 *
 * This object's lock guards every field, here and in the registrations; {@code state} may also be read without it. A
 * callback runs outside the lock. Whoever takes a registration out of the chain decides whether it runs.
 */
final class CancellationCallbacks {
    static final CancellationTokenRegistration NOT_REGISTERED = new CancellationTokenRegistration() {
        @Override
        public boolean unregister() {
            return false;
        }

        @Override
        public void close() {}
    };

    private enum State {
        OPEN,
        CANCELED,
        ABANDONED
    }

    private final Chain<Registration> registrations = new Chain<>();
    private volatile State state = State.OPEN;
    private @Nullable Registration running;
    private @Nullable Thread canceler;

    boolean isCanceled() {
        return state == State.CANCELED;
    }

    CancellationTokenRegistration add(Action callback, @Nullable ExecutionContext context) {
        synchronized (this) {
            if (state == State.OPEN) {
                Registration registration = new Registration(callback, context);
                registrations.addLast(registration);
                return registration;
            }
        }
        if (isCanceled()) {
            try {
                callback.run();
            } catch (Exception e) {
                throw Sneaky.rethrow(e);
            }
        }
        return NOT_REGISTERED;
    }

    void cancel(boolean throwOnFirstException) {
        synchronized (this) {
            if (state != State.OPEN) {
                return;
            }
            state = State.CANCELED;
            canceler = Thread.currentThread();
        }
        List<Throwable> errors = new ArrayList<>();
        for (Registration next = advance(true); next != null; next = advance(true)) {
            try {
                ExecutionContext.run(next.context, next.callback);
            } catch (Throwable error) {
                if (throwOnFirstException) {
                    advance(false);
                    throw error;
                }
                errors.add(error);
            }
        }
        if (!errors.isEmpty()) {
            throw new AggregateException(errors);
        }
    }

    synchronized void abandon() {
        if (state == State.OPEN) {
            state = State.ABANDONED;
            registrations.toList().forEach(registrations::remove);
        }
    }

    /** Marks the running callback as finished and, if asked to go on, takes the newest one left. */
    private synchronized @Nullable Registration advance(boolean goOn) {
        if (running != null && running.finished != null) {
            running.finished.set();
        }
        running = goOn ? registrations.last() : null;
        if (running == null) {
            canceler = null;
        } else {
            registrations.remove(running);
        }
        return running;
    }

    private final class Registration extends Chain.Link<Registration> implements CancellationTokenRegistration {
        final Action callback;
        final @Nullable ExecutionContext context;

        /** Made only if someone has to wait for the callback. */
        @Nullable
        ManualResetEvent finished;

        Registration(Action callback, @Nullable ExecutionContext context) {
            this.callback = callback;
            this.context = context;
        }

        @Override
        public boolean unregister() {
            synchronized (CancellationCallbacks.this) {
                return registrations.remove(this);
            }
        }

        @Override
        public void close() {
            WaitHandle callbackFinished;
            synchronized (CancellationCallbacks.this) {
                if (registrations.remove(this)
                        || running != this
                        || Thread.currentThread().equals(canceler)) {
                    return;
                }
                if (finished == null) {
                    finished = new ManualResetEvent(false);
                }
                callbackFinished = finished;
            }
            callbackFinished.waitOneUninterruptibly();
        }
    }
}
