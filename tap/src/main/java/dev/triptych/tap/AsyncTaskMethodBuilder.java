package dev.triptych.tap;

import dev.triptych.core.Action;
import dev.triptych.core.ThreadPool;
import dev.triptych.core.cell.Failure;
import dev.triptych.core.cell.Outcomes;
import dev.triptych.core.runtime.Locals;
import dev.triptych.core.runtime.ThreadState;
import dev.triptych.core.runtime.Trace;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Drives one {@link IAsyncStateMachine} and owns its task.
 *
 * <p><b>Thread:</b> for the machine alone, which runs on one thread at a time. Each await publishes its fields to the next.
 */
public final class AsyncTaskMethodBuilder<T extends @Nullable Object> {
    private final MethodTask task = new MethodTask();
    private final Action resume = this::resume;
    private final Consumer<Throwable> onRefusal = this::refused;
    private @Nullable IAsyncStateMachine machine;
    private @Nullable Locals locals;

    // For deadlock checks: the task that is awaited or the thread that runs the machine, and where it must continue.
    private @Nullable Object awaited;
    private @Nullable Object resumesIn;

    public AsyncTaskMethodBuilder() {}

    /** Runs the machine on this thread until it first stops, and gives its task. The thread keeps its own locals. */
    public Task<T> start(IAsyncStateMachine machine) {
        if (this.machine != null || task.isCompleted()) {
            throw new IllegalStateException("This builder has been started. Make one for each call of the method.");
        }
        this.machine = Objects.requireNonNull(machine, "machine");
        resume();
        return task;
    }

    /** Has the machine moved on when the awaiter is done. This must be the last thing that {@code moveNext} does. */
    public void awaitOnCompleted(Awaiter<?> awaiter) {
        if (Trace.on) {
            noteSuspension();
        }
        if (awaiter instanceof TaskAwaiter<?> ofTask) {
            awaitTask(ofTask.task(), ofTask.onCapturedContext());
        } else if (awaiter == YieldAwaiter.INSTANCE) {
            suspend(null, true).queue();
        } else {
            locals = ThreadState.current().capture();
            awaited = null;
            awaiter.unsafeOnCompleted(resume);
        }
    }

    public void setResult(T value) {
        end(Outcomes.of(value));
    }

    /** Faults the task, or cancels it if the exception is a {@link CancellationException}. */
    public void setException(Throwable error) {
        end(Failure.of(error));
    }

    /** For a machine that has already run as far as its first await. */
    Task<T> adopt(IAsyncStateMachine started) {
        machine = started;
        return task;
    }

    void awaitTask(Task<?> other, boolean onCapturedContext) {
        suspend(other, onCapturedContext).after(other);
    }

    /** The method returned a task. */
    void setResultFrom(Task<?> returned) {
        machine = null;
        awaited = returned;
        if (returned.isCompleted() || !returned.tryListen(task)) {
            end(Objects.requireNonNull(returned.peek()));
        }
    }

    private Resumption suspend(@Nullable Task<?> on, boolean onCapturedContext) {
        Resumption resumption = new Resumption(resume, onRefusal, onCapturedContext);
        locals = ThreadState.current().capture();
        resumesIn = resumption.resource();
        awaited = on;
        if (Trace.on) {
            Trace.tracer().follows(task, on);
        }

        return resumption;
    }

    private void resume() {
        ThreadState thread = ThreadState.current();
        Locals savedLocals = thread.locals();
        Executor savedContext = thread.context();
        thread.install(locals);
        locals = null;
        resumesIn = null;
        awaited = Thread.currentThread();
        if (Trace.on) {
            noteResumption();
        }

        try {
            Objects.requireNonNull(machine, "An awaiter ran its continuation twice.")
                    .moveNext();
        } catch (Throwable error) {
            setException(error);
        } finally {
            thread.restore(savedLocals, savedContext);
        }
    }

    /** A hand-written machine's line is on the stack when it stops. A woven method names its own. */
    private void noteSuspension() {
        Trace.tracer().follows(task, null);
        if (!(machine instanceof AsyncFrame)) {
            Trace.tracer().suspends(task);
        }
    }

    void noteSuspensionAt(String site) {
        Trace.tracer().suspendsAt(task, AsyncTraces.frameOf(site));
    }

    private void noteResumption() {
        if (machine instanceof AsyncFrame) {
            Trace.tracer().resumes(task);
        } else {
            Trace.tracer().runs(task, "next part");
        }
    }

    /** A woven method goes on elsewhere with its await throwing the refusal, so that its finally blocks still run. */
    private void refused(Throwable refusal) {
        if (machine instanceof AsyncFrame frame) {
            frame.failAwait(refusal);
            ThreadPool.unsafeQueueUserWorkItem(resume);
        } else {
            setException(refusal);
        }
    }

    private void end(Object outcome) {
        machine = null;
        awaited = null;
        task.finish(outcome);
    }

    private final class MethodTask extends Task<T> {
        /** Told by the task that the method returned. */
        @Override
        protected Object onSettled(Object outcome, ThreadState thread) {
            awaited = null;
            return outcome;
        }

        @Override
        protected Object awaited() {
            return Stream.of(awaited, resumesIn).filter(Objects::nonNull).toList();
        }
    }
}
