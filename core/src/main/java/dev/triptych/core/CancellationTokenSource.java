package dev.triptych.core;

import dev.triptych.core.runtime.Nanos;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Makes a {@link CancellationToken} and cancels it: on request, after a delay, or when another token is canceled.
 * Close a source that is linked or has a delay, so that its links and timer do not outlive it.
 *
 * <p><b>Thread:</b> callable from any thread.
 */
public final class CancellationTokenSource implements AutoCloseable {
    private final CancellationCallbacks callbacks = new CancellationCallbacks();
    private final CancellationToken token = new CancellationToken(callbacks);
    private final TimeProvider clock;

    // Guarded by this. Closed may also be read without the lock.
    private volatile boolean closed;
    private @Nullable ITimer timer;
    private List<CancellationTokenRegistration> links = List.of();

    public CancellationTokenSource() {
        clock = TimeProvider.system();
    }

    /** A source that cancels itself after {@code delay}. */
    public CancellationTokenSource(Duration delay) {
        this(delay, TimeProvider.system());
    }

    /** A source that cancels itself after {@code delay} by {@code clock}, which {@link #cancelAfter} also uses. */
    public CancellationTokenSource(Duration delay, TimeProvider clock) {
        this.clock = Objects.requireNonNull(clock, "clock");
        if (delay.isZero()) {
            cancel();
        } else {
            cancelAfter(delay);
        }
    }

    /** A source that is also canceled when any of {@code tokens} is. Closing or canceling it unlinks it. */
    public static CancellationTokenSource createLinkedTokenSource(CancellationToken... tokens) {
        if (tokens.length == 0) {
            throw new IllegalArgumentException("There is no token to link to. Pass at least one.");
        }
        CancellationTokenSource linked = new CancellationTokenSource();
        Action cancel = () -> linked.signal(false);
        List<CancellationTokenRegistration> links = new ArrayList<>(tokens.length);
        for (CancellationToken token : List.of(tokens)) {
            links.add(token.unsafeRegister(cancel));
        }
        synchronized (linked) {
            linked.links = links;
        }
        if (linked.isCancellationRequested()) {
            linked.release();
        }
        return linked;
    }

    public CancellationToken token() {
        requireOpen();
        return token;
    }

    public boolean isCancellationRequested() {
        return callbacks.isCanceled();
    }

    /**
     * Cancels the token and runs its callbacks on this thread, newest first. Later calls do nothing.
     *
     * @throws AggregateException of whatever the callbacks threw, after all have run
     */
    public void cancel() {
        cancel(false);
    }

    /** With true, the first exception comes out as it is, and as in .NET the callbacks after it never run. */
    public void cancel(boolean throwOnFirstException) {
        requireOpen();
        signal(throwOnFirstException);
    }

    /**
     * Cancels after {@code delay}, in place of any earlier delay. {@link Timeout#INFINITE} stops the countdown.
     *
     * <p><b>Thread:</b> the callbacks run on the clock's thread, and what they throw goes to the clock.
     */
    public synchronized void cancelAfter(Duration delay) {
        requireOpen();
        boolean infinite = Nanos.of(delay) == Nanos.NEVER;
        if (isCancellationRequested() || (infinite && timer == null)) {
            return;
        }
        if (timer == null) {
            timer = clock.unsafeCreateTimer(() -> signal(false));
        }
        timer.change(delay, Timeout.INFINITE);
    }

    /** Stops the timer, unlinks the source and drops its callbacks, without canceling. Never blocks. */
    @Override
    public void close() {
        closed = true;
        callbacks.abandon();
        release();
    }

    private void signal(boolean throwOnFirstException) {
        try {
            callbacks.cancel(throwOnFirstException);
        } finally {
            release();
        }
    }

    private synchronized void release() {
        if (timer != null) {
            timer.close();
            timer = null;
        }
        links.forEach(CancellationTokenRegistration::unregister);
        links = List.of();
    }

    private void requireOpen() {
        if (closed) {
            throw new ObjectDisposedException(
                    "The CancellationTokenSource is closed. Close it only when nothing will use it again.");
        }
    }
}
