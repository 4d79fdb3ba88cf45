package dev.triptych.tap;

import dev.triptych.core.CancellationToken;
import dev.triptych.core.SynchronizationContext;
import dev.triptych.core.cell.Failure;
import dev.triptych.core.cell.Outcomes;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Makes a task and completes it, which is how any callback becomes a task.
 *
 * <p><b>Thread:</b> callable from any thread; the first outcome wins. Continuations may run inside the call that
 * completes the task, so do not complete it under a lock unless it was made with {@link
 * TaskCreationOptions#RUN_CONTINUATIONS_ASYNCHRONOUSLY}. A value that loses is left to its caller to close.
 */
public final class TaskCompletionSource<T extends @Nullable Object> {
    private final Task<T> task;

    public TaskCompletionSource() {
        this(new Task<>());
    }

    /** The options may be {@code RUN_CONTINUATIONS_ASYNCHRONOUSLY} and {@code ATTACHED_TO_PARENT}. */
    public TaskCompletionSource(TaskCreationOptions... options) {
        this(promise(Options.of(Arrays.asList(options))));
    }

    private TaskCompletionSource(Task<T> task) {
        this.task = task;
    }

    /**
     * A source that can say what it is waiting for, so that a blocking wait on its task can name a deadlock.
     *
     * @param awaited gives a task or {@code IAsyncResult} that must complete first, or a {@link SynchronizationContext}
     *     that must run some work first, or null if it does not know. It is called on waiting threads
     */
    public static <T extends @Nullable Object> TaskCompletionSource<T> waitingOn(Supplier<@Nullable Object> awaited) {
        Objects.requireNonNull(awaited, "awaited");
        return new TaskCompletionSource<>(new Task<T>() {
            @Override
            protected @Nullable Object awaited() {
                return awaited.get();
            }
        });
    }

    public Task<T> task() {
        return task;
    }

    public boolean trySetResult(T value) {
        return task.finish(Outcomes.of(value));
    }

    /** Faults the task, even if the exception is one of cancellation. */
    public boolean trySetException(Throwable error) {
        return task.finish(Failure.fault(error));
    }

    public boolean trySetException(List<? extends Throwable> errors) {
        return task.finish(Failure.fault(errors));
    }

    public boolean trySetCanceled() {
        return trySetCanceled(CancellationToken.NONE);
    }

    public boolean trySetCanceled(CancellationToken token) {
        return task.finish(TaskCanceledException.outcome(token));
    }

    /** Ends the task as a {@code throw} ends an async method: a {@link CancellationException} cancels, others fault. */
    public boolean trySetThrown(Throwable error) {
        return task.finish(Failure.of(error));
    }

    /** Takes on the outcome of a task that is complete. */
    public boolean trySetFromTask(Task<? extends T> completed) {
        Object outcome = completed.peek();
        if (outcome == null) {
            throw new IllegalArgumentException("The task is not complete. Call this from its continuation.");
        }
        return task.finish(outcome);
    }

    public void setResult(T value) {
        requireFirst(trySetResult(value));
    }

    public void setException(Throwable error) {
        requireFirst(trySetException(error));
    }

    public void setException(List<? extends Throwable> errors) {
        requireFirst(trySetException(errors));
    }

    public void setCanceled() {
        requireFirst(trySetCanceled());
    }

    public void setCanceled(CancellationToken token) {
        requireFirst(trySetCanceled(token));
    }

    public void setFromTask(Task<? extends T> completed) {
        requireFirst(trySetFromTask(completed));
    }

    private void requireFirst(boolean won) {
        if (!won) {
            throw new IllegalStateException(
                    "The task is complete already: " + task + ". Where outcomes can race, use the trySet methods.");
        }
    }

    private static <T extends @Nullable Object> Task<T> promise(int options) {
        int allowed = Options.bit(TaskCreationOptions.RUN_CONTINUATIONS_ASYNCHRONOUSLY)
                | Options.bit(TaskCreationOptions.ATTACHED_TO_PARENT);
        if ((options & ~allowed) != 0) {
            throw new IllegalArgumentException("A TaskCompletionSource runs no code, so it has no use for that option."
                    + " Pass only RUN_CONTINUATIONS_ASYNCHRONOUSLY or ATTACHED_TO_PARENT.");
        }
        Task<T> task = new Task<>(Options.has(options, TaskCreationOptions.RUN_CONTINUATIONS_ASYNCHRONOUSLY));
        Children.attachIfAsked(task, options);
        return task;
    }
}
