package dev.triptych.testkit;

import dev.triptych.core.CancellationToken;
import dev.triptych.core.CancellationTokenSource;
import dev.triptych.core.IProgress;
import dev.triptych.core.ThrowingFunction;
import dev.triptych.tap.Task;
import dev.triptych.tap.TaskStatus;
import org.jspecify.annotations.Nullable;

/** Watched calls of a task-returning method. */
final class TaskCheck {
    private final Findings findings;
    private volatile @Nullable Task<?> returned;

    TaskCheck(Findings findings) {
        this.findings = findings;
    }

    <P extends @Nullable Object> void completes(ThrowingFunction<IProgress<P>, ? extends @Nullable Task<?>> method)
            throws Exception {
        returned = method.apply(value -> {
            Task<?> task = returned;
            findings.require(task == null || !task.isCompleted(), "Progress was reported after the completion.");
        });
        awaitEnd(returned);
    }

    void cancels(ThrowingFunction<CancellationToken, ? extends @Nullable Task<?>> method) throws Exception {
        CancellationTokenSource cancellation = new CancellationTokenSource();
        Task<?> underWay = method.apply(cancellation.token());
        cancellation.cancel();
        awaitEnd(underWay);
        awaitEnd(method.apply(cancellation.token()));
    }

    private void awaitEnd(@Nullable Task<?> task) {
        boolean started = task != null && task.status() != TaskStatus.CREATED;
        findings.require(started, "The method returned null, or a task that it had not started.");
        if (task != null
                && started
                && findings.requireEnd(
                        task.asyncWaitHandle().waitOne(findings.patience()), "The task never completed")) {
            findings.requireCanceledIfAsked(task.exception() == null && task.isCanceled());
        }
    }
}
