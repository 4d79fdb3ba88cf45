package dev.triptych.tap;

import dev.triptych.core.CancellationToken;
import dev.triptych.core.CancellationTokenRegistration;
import dev.triptych.core.CancellationTokenSource;
import dev.triptych.core.ExecutionContext;
import dev.triptych.core.ThrowingFunction;
import dev.triptych.core.TimeProvider;
import dev.triptych.core.Timeout;
import dev.triptych.core.cell.Outcomes;
import dev.triptych.core.runtime.LateValues;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** One call of {@link Task#withTimeout}. */
final class Deadline<T extends @Nullable Object> {
    private final Duration timeout;
    private final CancellationToken outer;
    private final CancellationTokenSource inner;

    Deadline(Duration timeout, TimeProvider clock, CancellationToken outer) {
        this.timeout = timeout;
        this.outer = outer;
        this.inner = new CancellationTokenSource(timeout, clock);
    }

    Task<T> run(ThrowingFunction<CancellationToken, ? extends Task<? extends T>> start) {
        // Callbacks run newest first, so the work has heard of the cancel before this gives up on it.
        Task<Boolean> expired = new Task<>();
        CancellationTokenRegistration onExpiry = inner.token().unsafeRegister(() -> expired.finish(Outcomes.of(true)));
        CancellationTokenRegistration link = outer.unsafeRegister(inner::cancel);
        Task<? extends T> work = Bodies.taskOf(() -> start.apply(inner.token()));
        return Task.whenAny(work, expired).flatMap(first -> {
            inner.cancelAfter(Timeout.INFINITE);
            onExpiry.unregister();
            link.unregister();
            Task<?> io = TapOperations.endingSoon(work);
            return io == null ? verdict(work) : Task.whenAny(io).flatMap(ended -> verdict(work));
        });
    }

    private Task<? extends T> verdict(Task<? extends T> work) {
        if (!work.isCompleted()) {
            work.map(Deadline::discard);
        } else if (!work.isCanceled() || !inner.isCancellationRequested()) {
            return work;
        }
        return outer.isCancellationRequested()
                ? Task.<T>fromCanceled(outer)
                : Task.<T>fromException(TimedTask.timedOut(timeout));
    }

    private static boolean discard(@Nullable Object late) {
        ExecutionContext.runReporting(null, () -> LateValues.close(late));
        return true;
    }
}
