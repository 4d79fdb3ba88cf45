package dev.triptych.adapters;

import dev.triptych.apm.AsyncCallback;
import dev.triptych.apm.AsyncResult;
import dev.triptych.apm.IAsyncResult;
import dev.triptych.core.AsyncLocal;
import dev.triptych.core.SynchronizationContext;
import dev.triptych.core.ThreadPool;
import dev.triptych.core.WaitHandle;
import dev.triptych.core.cell.Cells;
import dev.triptych.core.cell.Dependent;
import dev.triptych.core.cell.Listener;
import dev.triptych.core.runtime.ThreadState;
import dev.triptych.core.runtime.Trace;
import dev.triptych.tap.Task;
import dev.triptych.tap.TaskScheduler;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Exposes a task as a Begin/End pair. */
public final class TaskToAsyncResult {
    private TaskToAsyncResult() {}

    /**
     * Implements a Begin method.
     *
     * <p><b>Thread:</b> the callback runs inside this call if the task is complete, subject to the stack guard, and
     * otherwise where an await with {@code configureAwait(false)} would continue. It sees the caller's {@link AsyncLocal}
     * values.
     */
    public static IAsyncResult begin(Task<?> task, @Nullable AsyncCallback callback, @Nullable Object state) {
        TaskResult result = new TaskResult(Objects.requireNonNull(task, "task"), callback);
        AsyncResult.<Boolean>begin(task, "Task", callback == null ? null : result, state, result::start);
        return result;
    }

    /** Implements an End method: blocks for the task's value, or throws its original exception. It may be repeated. */
    @SuppressWarnings("TypeParameterUnusedInFormals")
    public static <T extends @Nullable Object> T end(IAsyncResult result) {
        return TaskToAsyncResult.<T>unwrap(result).join();
    }

    /** Like {@link #end(IAsyncResult)}, and checks that the value, unless null, has the expected type. */
    public static <T> @Nullable T end(IAsyncResult result, Class<T> type) {
        Object value = end(result);
        if (value != null && !type.isInstance(value)) {
            throw new IllegalArgumentException("End expected a " + type.getName() + ", and the task gave a "
                    + value.getClass().getName() + ". Pass it the IAsyncResult of the matching Begin.");
        }
        return type.cast(value);
    }

    /** The task behind a result of {@link #begin}. */
    @SuppressWarnings("unchecked")
    public static <T extends @Nullable Object> Task<T> unwrap(IAsyncResult result) {
        if (Objects.requireNonNull(result, "result") instanceof TaskResult ours) {
            if (Trace.on) {
                Trace.tracer().ended(Objects.requireNonNull(ours.inner));
            }

            return (Task<T>) ours.task;
        }
        throw new IllegalArgumentException(
                "End was given " + result + ". Pass it the IAsyncResult that TaskToAsyncResult.begin returned.");
    }

    /** The task gives the outcome, so the two never disagree. An inner result keeps the flag and runs the callback. */
    private static final class TaskResult extends Listener implements IAsyncResult, Dependent, AsyncCallback {
        private final Task<?> task;
        private @Nullable AsyncCallback callback;
        private volatile @Nullable AsyncResult<Boolean> inner;
        private @Nullable WaitHandle waitHandle;

        TaskResult(Task<?> task, @Nullable AsyncCallback callback) {
            this.task = task;
            this.callback = callback;
        }

        void start(AsyncResult<Boolean> begun) {
            inner = begun;
            if (task.isCompleted()) {
                complete();
            } else if (callback != null || Trace.on) {
                Cells.attach(task, this);
            }
        }

        /** The callback captured nothing, so it must not occupy a UI thread or someone's scheduler. */
        @Override
        protected @Nullable Object onSettled(Object outcome, ThreadState thread) {
            if (SynchronizationContext.current() == null
                    && TaskScheduler.current() == TaskScheduler.defaultScheduler()) {
                complete();
            } else {
                onSettledElsewhere(outcome);
            }
            return null;
        }

        @Override
        protected void onSettledElsewhere(Object outcome) {
            ThreadPool.unsafeQueueUserWorkItem(this::complete);
        }

        @Override
        protected Manner manner() {
            return Manner.RESUMES;
        }

        private void complete() {
            Objects.requireNonNull(inner).trySetResult(true);
        }

        /** The inner result calls back, once. */
        @Override
        public void invoke(IAsyncResult completed) throws Exception {
            AsyncCallback users = Objects.requireNonNull(callback);
            callback = null;
            users.invoke(this);
        }

        @Override
        public @Nullable Object asyncState() {
            return Objects.requireNonNull(inner).asyncState();
        }

        @Override
        public synchronized WaitHandle asyncWaitHandle() {
            if (waitHandle == null) {
                waitHandle = task.asyncWaitHandle();
            }
            return waitHandle;
        }

        @Override
        public boolean isCompleted() {
            return task.isCompleted();
        }

        @Override
        public boolean completedSynchronously() {
            return Objects.requireNonNull(inner).completedSynchronously();
        }

        @Override
        public Object awaited() {
            return task;
        }

        @Override
        public String toString() {
            return "the result of " + task;
        }
    }
}
