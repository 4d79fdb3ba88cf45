package dev.triptych.tap;

import dev.triptych.core.CancellationToken;
import dev.triptych.core.CancellationTokenRegistration;
import dev.triptych.core.ITimer;
import dev.triptych.core.TimeProvider;
import dev.triptych.core.Timeout;
import dev.triptych.core.cell.Failure;
import dev.triptych.core.cell.Outcomes;
import dev.triptych.core.runtime.Fields;
import dev.triptych.core.runtime.Nanos;
import dev.triptych.core.runtime.ThreadState;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.time.Duration;
import java.util.Objects;
import java.util.concurrent.TimeoutException;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A race of a timer, a token and, for {@code waitAsync}, a source task. With no source it is a {@code delay}.
 *
 * <pre>
 * ARMING -> ARMED      start has registered with the token, and its CAS publishes `registration`
 * ARMING -> DECIDED    one came early; start unlinks the others when it sees that
 * ARMED  -> DECIDED    the winner unlinks the others, and only then completes the task
 * </pre>
 *
 * With no token to register with, it starts as ARMED. The timer is made before anything can race, and is set later.
 */
final class TimedTask<T extends @Nullable Object> extends Task<T> {
    private static final int ARMING = 0;
    private static final int ARMED = 1;
    private static final int DECIDED = 2;
    private static final VarHandle PHASE = Fields.handle(MethodHandles.lookup(), "phase", int.class);

    @SuppressWarnings("UnusedVariable")
    private volatile int phase;

    private @Nullable Task<T> source;
    private @Nullable ITimer timer;
    private @Nullable CancellationTokenRegistration registration;

    private TimedTask(@Nullable Task<T> source, int firstPhase) {
        this.source = source;
        PHASE.set(this, firstPhase); // published with the task
    }

    static <T extends @Nullable Object> Task<T> start(
            @Nullable Task<T> source, Duration span, TimeProvider clock, CancellationToken token) {
        long nanos = Nanos.of(span);
        Objects.requireNonNull(clock, "clock");
        if (source != null && (source.isCompleted() || (nanos == Nanos.NEVER && !token.canBeCanceled()))) {
            return source;
        }
        if (token.isCancellationRequested()) {
            return fromCanceled(token);
        }
        boolean isDelay = source == null;
        if (nanos == 0) {
            return new Task<>(expiry(isDelay, span));
        }
        TimedTask<T> task = new TimedTask<>(source, token.canBeCanceled() ? ARMING : ARMED);
        ITimer timer =
                nanos == Nanos.NEVER ? null : clock.unsafeCreateTimer(() -> task.win(() -> expiry(isDelay, span)));
        task.timer = timer;
        if (source != null && !source.tryListen(task)) {
            task.unlink();
            return source;
        }
        if (timer != null) {
            timer.change(span, Timeout.INFINITE);
        }
        if (token.canBeCanceled()) {
            task.registration = token.unsafeRegister(() -> task.win(() -> TaskCanceledException.outcome(token)));
            if (!PHASE.compareAndSet(task, ARMING, ARMED)) {
                task.unlink();
            }
        }
        return task;
    }

    static TimeoutException timedOut(Duration timeout) {
        return new TimeoutException("The task did not complete within " + timeout + ".");
    }

    private static Object expiry(boolean isDelay, Duration span) {
        return isDelay ? Outcomes.NULL : Failure.fault(timedOut(span));
    }

    @Override
    protected @Nullable Object onSettled(Object outcome, ThreadState thread) {
        return decide() ? outcome : null;
    }

    @Override
    protected boolean isAbandoned() {
        return phase == DECIDED;
    }

    private void win(Supplier<Object> outcome) {
        if (decide()) {
            finish(outcome.get());
        }
    }

    private boolean decide() {
        int before = (int) PHASE.getAndSet(this, DECIDED);
        if (before == ARMED) {
            unlink();
        }
        return before != DECIDED;
    }

    private void unlink() {
        if (timer != null) {
            timer.close();
            timer = null;
        }
        if (registration != null) {
            registration.unregister();
            registration = null;
        }
        if (source != null && !source.isCompleted()) {
            source.stopListening(this);
        }
        source = null;
    }
}
