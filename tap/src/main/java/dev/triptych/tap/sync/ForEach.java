package dev.triptych.tap.sync;

import dev.triptych.core.AggregateException;
import dev.triptych.core.CancelableFunction;
import dev.triptych.core.CancellationToken;
import dev.triptych.core.CancellationTokenSource;
import dev.triptych.core.ExecutionContext;
import dev.triptych.tap.Task;
import dev.triptych.tap.TaskCompletionSource;
import dev.triptych.tap.TaskContinuationOptions;
import dev.triptych.tap.TaskScheduler;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One call of {@link Parallel#forEachAsync}: workers that share an iterator. This object's lock guards its fields. */
final class ForEach<T extends @Nullable Object> {
    private final Iterator<? extends T> items;
    private final int limit;
    private final CancelableFunction<? super T, ? extends Task<?>> body;
    private final CancellationToken outer;
    private final CancellationTokenSource stop;
    private final TaskCompletionSource<@Nullable Void> all = new TaskCompletionSource<>();
    private final List<Throwable> errors = new ArrayList<>();
    private @Nullable Task<@Nullable Void> firstCanceled;
    private int workers;

    /** Whether a worker has been queued and has not taken an item. A huge limit so costs only what it uses. */
    private boolean hiring;

    ForEach(
            Iterator<? extends T> items,
            int limit,
            CancelableFunction<? super T, ? extends Task<?>> body,
            CancellationToken outer) {
        this.items = items;
        this.limit = limit;
        this.body = body;
        this.outer = outer;
        this.stop = CancellationTokenSource.createLinkedTokenSource(outer);
    }

    Task<@Nullable Void> start() {
        hire();
        return all.task();
    }

    private synchronized void hire() {
        if (!hiring && workers < limit) {
            hiring = true;
            workers++;
            Task.runAsync(this::work)
                    .continueWithVoid(
                            this::retire,
                            TaskScheduler.defaultScheduler(),
                            TaskContinuationOptions.EXECUTE_SYNCHRONOUSLY);
        }
    }

    private Task<@Nullable Void> work() {
        synchronized (this) {
            hiring = false;
        }
        return Task.loop(this::step);
    }

    private Task<Boolean> step() throws Exception {
        T item;
        synchronized (this) {
            if (!items.hasNext()) {
                return Task.fromResult(false);
            }
            stop.token().throwIfCancellationRequested();
            item = items.next();
            hire();
        }
        Task<?> running =
                Objects.requireNonNull(body.apply(item, stop.token()), "The body returned null in place of a task.");
        return running.map(done -> true);
    }

    private void retire(Task<@Nullable Void> worker) {
        AggregateException fault = worker.exception();
        synchronized (this) {
            if (fault != null) {
                errors.addAll(fault.innerExceptions());
            } else if (worker.isCanceled() && firstCanceled == null) {
                firstCanceled = worker;
            }
        }
        if (!worker.isCompletedSuccessfully()) {
            ExecutionContext.runReporting(null, stop::cancel);
        }
        synchronized (this) {
            if (--workers > 0) {
                return;
            }
        }
        stop.close();
        if (!errors.isEmpty()) {
            all.setException(errors);
        } else if (firstCanceled != null && outer.isCancellationRequested()) {
            all.setCanceled(outer);
        } else {
            all.setFromTask(Objects.requireNonNullElse(firstCanceled, worker));
        }
    }
}
