package dev.triptych.eap;

import dev.triptych.core.AsyncLocal;
import dev.triptych.core.ExecutionContext;
import dev.triptych.core.ThreadPool;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;

/**
 * Runs work on the pool, one run at a time, and reports back to the context that started it.
 *
 * <p><b>Thread:</b> callable from any thread. {@link #doWork} is raised on the pool. The other two events are raised in
 * the context of the caller of {@link #runWorkerAsync}, or else on the library's threads: progress in order, and then
 * the completion. All three see that caller's {@link AsyncLocal} values.
 *
 * <p><b>Cancellation:</b> a flag that the work polls. The completion always comes after the work has returned.
 */
public class BackgroundWorker {
    private final EventSource<DoWorkEventArgs> doWork = new EventSource<>();
    private final EventSource<ProgressChangedEventArgs> progressChanged = new EventSource<>();
    private final EventSource<RunWorkerCompletedEventArgs> runWorkerCompleted = new EventSource<>();

    /** Set by a start, and cleared just before the completion is raised. */
    private final AtomicBoolean busy = new AtomicBoolean();

    private volatile @Nullable Run latest;
    private volatile boolean cancellationPending;
    private volatile boolean workerReportsProgress;
    private volatile boolean workerSupportsCancellation;

    public BackgroundWorker() {}

    /** The work. The first exception from a handler ends the run, and is its error. */
    public final Event<DoWorkEventArgs> doWork() {
        return doWork;
    }

    public final Event<ProgressChangedEventArgs> progressChanged() {
        return progressChanged;
    }

    /** Inside this event the worker is no longer busy, and may be started again. */
    public final Event<RunWorkerCompletedEventArgs> runWorkerCompleted() {
        return runWorkerCompleted;
    }

    public final boolean isBusy() {
        return busy.get();
    }

    public final boolean isCancellationPending() {
        return cancellationPending;
    }

    public final boolean workerReportsProgress() {
        return workerReportsProgress;
    }

    public final void setWorkerReportsProgress(boolean value) {
        workerReportsProgress = value;
    }

    public final boolean workerSupportsCancellation() {
        return workerSupportsCancellation;
    }

    public final void setWorkerSupportsCancellation(boolean value) {
        workerSupportsCancellation = value;
    }

    public final void runWorkerAsync() {
        runWorkerAsync(null);
    }

    /**
     * Starts a run.
     *
     * @throws IllegalStateException if the worker is busy
     */
    public final void runWorkerAsync(@Nullable Object argument) {
        if (!busy.compareAndSet(false, true)) {
            throw new IllegalStateException(
                    "This BackgroundWorker is busy. Start it again from runWorkerCompleted, or use another.");
        }
        cancellationPending = false;
        Run run = new Run(AsyncOperationManager.createOperation(null), ExecutionContext.capture());
        latest = run;
        ThreadPool.queueUserWorkItem(() -> complete(run, work(new DoWorkEventArgs(argument))));
    }

    /** Sets {@link #isCancellationPending}. */
    public final void cancelAsync() {
        if (!workerSupportsCancellation) {
            throw new IllegalStateException(
                    "This BackgroundWorker does not support cancellation. Call setWorkerSupportsCancellation(true).");
        }
        cancellationPending = true;
    }

    public final void reportProgress(int percentage) {
        reportProgress(percentage, null);
    }

    /**
     * Raises {@link #progressChanged}. As in .NET, a worker that has never run raises it on this thread.
     *
     * @throws IllegalStateException if the latest run is over
     */
    public final void reportProgress(int percentage, @Nullable Object userState) {
        if (!workerReportsProgress) {
            throw new IllegalStateException(
                    "This BackgroundWorker does not report progress. Call setWorkerReportsProgress(true).");
        }
        ProgressChangedEventArgs args = new ProgressChangedEventArgs(percentage, userState);
        Run run = latest;
        if (run == null) {
            progressChanged.raise(this, args);
        } else {
            run.operation().post(() -> ExecutionContext.run(run.caller(), () -> progressChanged.raise(this, args)));
        }
    }

    /** Does the work. A subclass may override it instead of handling {@link #doWork}. */
    protected void onDoWork(DoWorkEventArgs args) throws Exception {
        doWork.raiseOrThrow(this, args);
    }

    private RunWorkerCompletedEventArgs work(DoWorkEventArgs args) {
        try {
            onDoWork(args);
            return new RunWorkerCompletedEventArgs(args.result(), null, args.isCancel());
        } catch (Throwable error) {
            return new RunWorkerCompletedEventArgs(null, error, false);
        }
    }

    private void complete(Run run, RunWorkerCompletedEventArgs args) {
        run.operation().postOperationCompleted(() -> {
            cancellationPending = false;
            busy.set(false);
            ExecutionContext.run(run.caller(), () -> EventSource.raiseCompleted(runWorkerCompleted, this, args));
        });
    }

    private record Run(AsyncOperation operation, @Nullable ExecutionContext caller) {}
}
