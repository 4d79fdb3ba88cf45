package dev.triptych.tap;

import static dev.triptych.tap.TaskContinuationOptions.EXECUTE_SYNCHRONOUSLY;
import static dev.triptych.tap.TaskContinuationOptions.LAZY_CANCELLATION;
import static dev.triptych.tap.TaskContinuationOptions.LONG_RUNNING;
import static dev.triptych.tap.TaskContinuationOptions.NOT_ON_CANCELED;
import static dev.triptych.tap.TaskContinuationOptions.NOT_ON_FAULTED;
import static dev.triptych.tap.TaskContinuationOptions.NOT_ON_RAN_TO_COMPLETION;
import static dev.triptych.tap.TaskContinuationOptions.ONLY_ON_CANCELED;
import static dev.triptych.tap.TaskContinuationOptions.ONLY_ON_FAULTED;
import static dev.triptych.tap.TaskContinuationOptions.ONLY_ON_RAN_TO_COMPLETION;

import dev.triptych.core.CancellationToken;
import dev.triptych.core.cell.Failure;
import dev.triptych.core.runtime.ThreadState;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;

/** {@link Task#continueWith}: a body that is started by the completion of its antecedent. */
final class ContinuationTask<T extends @Nullable Object> extends BodyTask<T> {
    // The options that rule a continuation out, for each way its antecedent can end.
    private static final int SKIP_SUCCESS =
            Options.of(List.of(NOT_ON_RAN_TO_COMPLETION, ONLY_ON_FAULTED, ONLY_ON_CANCELED));
    private static final int SKIP_FAULT =
            Options.of(List.of(NOT_ON_FAULTED, ONLY_ON_RAN_TO_COMPLETION, ONLY_ON_CANCELED));
    private static final int SKIP_CANCEL =
            Options.of(List.of(NOT_ON_CANCELED, ONLY_ON_RAN_TO_COMPLETION, ONLY_ON_FAULTED));

    private final TaskScheduler target;
    private volatile @Nullable Task<?> antecedent;

    private ContinuationTask(
            Task<?> antecedent,
            Callable<? extends T> body,
            TaskScheduler target,
            int options,
            CancellationToken token) {
        super(body, ThreadState.current().capture(), options, token, Phase.WAITING);
        this.antecedent = antecedent;
        this.target = target;
    }

    static <T extends @Nullable Object> Task<T> start(
            Task<?> antecedent,
            Callable<? extends T> body,
            TaskScheduler scheduler,
            int options,
            CancellationToken token) {
        Objects.requireNonNull(scheduler, "scheduler");
        if ((options & SKIP_SUCCESS) != 0 && (options & SKIP_FAULT) != 0 && (options & SKIP_CANCEL) != 0) {
            throw new IllegalArgumentException(
                    "These options rule out every way a task can end. Use one ONLY_ON option, or up to two NOT_ON.");
        }
        if (Options.has(options, LONG_RUNNING) && Options.has(options, EXECUTE_SYNCHRONOUSLY)) {
            throw new IllegalArgumentException(
                    "A continuation cannot be both LONG_RUNNING and EXECUTE_SYNCHRONOUSLY. Drop one.");
        }
        ContinuationTask<T> continuation = new ContinuationTask<>(antecedent, body, scheduler, options, token);
        if (!Options.has(options, LAZY_CANCELLATION)) {
            continuation.cancelWhileUnstarted();
        }
        antecedent.listen(continuation);
        if (continuation.isAbandoned()) {
            antecedent.stopListening(continuation); // its token may have come before it was attached
        }
        return continuation;
    }

    @Override
    protected @Nullable Object onSettled(Object outcome, ThreadState thread) {
        activate(outcome, Options.has(options, EXECUTE_SYNCHRONOUSLY));
        return null;
    }

    @Override
    protected void onSettledElsewhere(Object outcome) {
        activate(outcome, false);
    }

    @Override
    protected Manner manner() {
        return Options.has(options, EXECUTE_SYNCHRONOUSLY) ? Manner.RUNS : Manner.QUEUES;
    }

    private void activate(Object outcome, boolean tryInline) {
        antecedent = null;
        int skip = outcome instanceof Failure failure
                ? (failure.isCancellation() ? SKIP_CANCEL : SKIP_FAULT)
                : SKIP_SUCCESS;
        if ((options & skip) != 0) {
            cancelIfUnstarted();
        } else {
            trySchedule(target, tryInline);
        }
    }

    @Override
    void onCanceledUnstarted() {
        Task<?> listenedTo = antecedent;
        antecedent = null;
        if (listenedTo != null) {
            listenedTo.stopListening(this);
        }
    }

    @Override
    protected boolean isAbandoned() {
        return !isUnstarted();
    }

    /** Until it is queued, a token can end it without the antecedent or the scheduler, and so can its condition. */
    @Override
    protected @Nullable Object awaited() {
        Task<?> first = antecedent;
        if (first == null) {
            return super.awaited();
        }
        if (canBeCanceled() && !Options.has(options, LAZY_CANCELLATION)) {
            return null;
        }
        Object resource = target.resource();
        boolean mayBeSkipped = (options & (SKIP_SUCCESS | SKIP_FAULT | SKIP_CANCEL)) != 0;
        return resource == null || mayBeSkipped ? first : List.of(first, resource);
    }
}
