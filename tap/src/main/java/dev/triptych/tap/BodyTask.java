package dev.triptych.tap;

import dev.triptych.core.Action;
import dev.triptych.core.CancellationToken;
import dev.triptych.core.CancellationTokenRegistration;
import dev.triptych.core.ErrorHandler;
import dev.triptych.core.OperationCanceledException;
import dev.triptych.core.cell.Failure;
import dev.triptych.core.cell.Outcomes;
import dev.triptych.core.runtime.Fields;
import dev.triptych.core.runtime.Locals;
import dev.triptych.core.runtime.ThreadState;
import dev.triptych.core.runtime.Trace;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/**
 * A task that runs code on a scheduler.
 *
 * <pre>
 * CREATED | WAITING_FOR_ACTIVATION -> WAITING_TO_RUN     it is started, or its antecedent completes
 * CREATED | WAITING_FOR_ACTIVATION -> claimed            its token or its condition cancels it first
 * WAITING_TO_RUN -> RUNNING                              the scheduler runs it
 * WAITING_TO_RUN -> claimed                              the scheduler refuses it
 * RUNNING -> WAITING_FOR_CHILDREN_TO_COMPLETE            its body returns before its children do
 * </pre>
 *
 * Each of the first four is a CAS, and the winner of one that leads to RUNNING or claimed alone completes the task. A
 * claimed task keeps its status until then. The scheduler's queue publishes {@code scheduler} to the running thread.
 */
class BodyTask<T extends @Nullable Object> extends Task<T> implements Action {
    private static final VarHandle PHASE = Fields.handle(MethodHandles.lookup(), "phase", Phase.class);

    enum Phase {
        CREATED(TaskStatus.CREATED),
        WAITING(TaskStatus.WAITING_FOR_ACTIVATION),
        QUEUED(TaskStatus.WAITING_TO_RUN),
        RUNNING(TaskStatus.RUNNING),
        CHILDREN(TaskStatus.WAITING_FOR_CHILDREN_TO_COMPLETE),
        CLAIMED(TaskStatus.WAITING_FOR_ACTIVATION);

        private final TaskStatus status;

        Phase(TaskStatus status) {
            this.status = status;
        }
    }

    final int options;
    private final CancellationToken token;
    private final Children.@Nullable Link parentLink;

    @SuppressWarnings("NullAway.Init") // the constructor sets it through its handle
    private volatile Phase phase;

    private volatile @Nullable CancellationTokenRegistration registration;
    private @Nullable Callable<? extends T> body;
    private @Nullable Locals locals;
    private @Nullable TaskScheduler scheduler;

    // Written by the thread that runs the body.
    private @Nullable Thread runner;
    private @Nullable Children children;

    BodyTask(Callable<? extends T> body, @Nullable Locals locals, int options, CancellationToken token) {
        this(body, locals, options, token, Phase.CREATED);
    }

    BodyTask(Callable<? extends T> body, @Nullable Locals locals, int options, CancellationToken token, Phase first) {
        super(Options.has(options, TaskCreationOptions.RUN_CONTINUATIONS_ASYNCHRONOUSLY));
        this.body = Objects.requireNonNull(body, "body");
        this.token = Objects.requireNonNull(token, "token");
        this.locals = locals;
        this.options = options;
        PHASE.set(this, first); // published with the task
        this.parentLink = Children.attachIfAsked(this, options);
    }

    /** The task whose body the calling thread is running. */
    static @Nullable BodyTask<?> current() {
        return (BodyTask<?>) ThreadState.current().task();
    }

    final @Nullable TaskScheduler scheduler() {
        return scheduler;
    }

    /** This task's children, or null if it takes none. For the thread that runs the body. */
    final @Nullable Children children() {
        if (runner == null || Options.has(options, TaskCreationOptions.DENY_CHILD_ATTACH)) {
            return null;
        }
        if (children == null) {
            children = new Children(this);
        }
        return children;
    }

    /** Lets the token cancel this task while it waits to be started. */
    final void cancelWhileUnstarted() {
        if (token.canBeCanceled()) {
            registration = token.unsafeRegister(this::cancelIfUnstarted);
        }
    }

    final void cancelIfUnstarted() {
        if (leaveUnstarted(Phase.CLAIMED)) {
            onCanceledUnstarted();
            end(TaskCanceledException.outcome(token));
        }
    }

    void onCanceledUnstarted() {}

    final boolean isUnstarted() {
        Phase current = phase;
        return current == Phase.CREATED || current == Phase.WAITING;
    }

    /** Gives the task to a scheduler. Returns false if it has been started or canceled already. */
    final boolean trySchedule(TaskScheduler target, boolean tryInline) {
        Objects.requireNonNull(target, "scheduler");
        if (!leaveUnstarted(Phase.QUEUED)) {
            return false;
        }
        schedule(target, tryInline);
        return true;
    }

    /** For the maker of a task that is QUEUED from the start, or the winner of that transition. */
    final void schedule(TaskScheduler target, boolean tryInline) {
        scheduler = target;
        try {
            if (!tryInline || !target.tryExecuteTaskInline(this, false)) {
                target.queueTask(this);
            }
        } catch (Throwable refusal) {
            if (PHASE.compareAndSet(this, Phase.QUEUED, Phase.CLAIMED)) {
                end(Failure.fault(refusal));
            } else {
                ErrorHandler.report(refusal);
            }
        }
    }

    /** The task is its own job on the pool. */
    @Override
    public final void run() {
        tryExecute();
    }

    /** Runs the body on this thread, unless that has been done. */
    final boolean tryExecute() {
        if (!PHASE.compareAndSet(this, Phase.QUEUED, Phase.RUNNING)) {
            return false;
        }
        if (token.isCancellationRequested()) {
            end(TaskCanceledException.outcome(token));
            return true;
        }
        ThreadState thread = ThreadState.current();
        Object outer = thread.task();
        thread.setTask(this);
        try {
            // It completes while still current, so that an await under the same scheduler can resume in place.
            Object outcome = runBody(thread);
            if (children == null) {
                end(outcome);
            } else {
                phase = Phase.CHILDREN;
                children.parentReturned(outcome);
            }
        } finally {
            thread.setTask(outer);
        }
        return true;
    }

    private Object runBody(ThreadState thread) {
        Locals savedLocals = thread.locals();
        Executor savedContext = thread.context();
        thread.install(locals);
        runner = Thread.currentThread();
        if (Trace.on) {
            Trace.tracer().runs(this, "body");
        }

        try {
            return Outcomes.of(Objects.requireNonNull(body).call());
        } catch (OperationCanceledException e) {
            boolean acknowledged = e.cancellationToken() == token && token.isCancellationRequested();
            return acknowledged ? Failure.cancellation(e) : Failure.fault(e);
        } catch (Throwable error) {
            return Failure.fault(error);
        } finally {
            runner = null;
            thread.restore(savedLocals, savedContext);
        }
    }

    final void end(Object outcome) {
        body = null;
        locals = null;
        children = null;
        finish(outcome);
    }

    private boolean leaveUnstarted(Phase next) {
        Phase current = phase;
        if ((current != Phase.CREATED && current != Phase.WAITING) || !PHASE.compareAndSet(this, current, next)) {
            return false;
        }
        CancellationTokenRegistration listening = registration;
        if (listening != null) {
            listening.unregister();
            registration = null;
        }
        return true;
    }

    @Override
    final TaskStatus pendingStatus() {
        return phase.status;
    }

    /** As in .NET, a thread that would block on a queued task runs it instead, if the scheduler agrees. */
    @Override
    final void onEndlessWait() {
        TaskScheduler target = scheduler;
        ThreadState thread = ThreadState.current();
        if (phase == Phase.QUEUED && target != null && thread.canNest()) {
            thread.enter();
            try {
                target.tryExecuteTaskInline(this, true);
            } finally {
                thread.leave();
            }
        }
    }

    @Override
    final void onFailureSeen() {
        if (parentLink != null) {
            parentLink.noteFailureSeen();
        }
    }

    @Override
    protected @Nullable Object awaited() {
        TaskScheduler target = scheduler;
        Children waitedFor = children;
        return switch (phase) {
            case QUEUED -> target == null ? null : target.resource();
            case RUNNING -> runner;
            case CHILDREN -> waitedFor == null ? null : waitedFor.pending();
            default -> null;
        };
    }

    final boolean canBeCanceled() {
        return token.canBeCanceled();
    }
}
