package dev.triptych.tap;

import dev.triptych.core.Action;
import dev.triptych.core.CancellationToken;
import dev.triptych.core.ErrorHandler;
import dev.triptych.core.ExecutionContext;
import dev.triptych.core.SynchronizationContext;
import dev.triptych.core.ThreadPool;
import dev.triptych.core.cell.Failure;
import dev.triptych.core.cell.Listener;
import dev.triptych.core.runtime.ThreadState;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The continuation of an await, with the place it must go back to: a context, or else a scheduler, or else none. */
final class Resumption extends Listener {
    private final Action continuation;
    private final @Nullable Consumer<Throwable> onRefusal;
    private final @Nullable SynchronizationContext context;
    private final TaskScheduler scheduler;

    /** A bare continuation has no task to fault if its place refuses it. So that is reported, and it runs on the pool. */
    Resumption(Action continuation, boolean capture) {
        this(continuation, null, capture);
    }

    Resumption(Action continuation, @Nullable Consumer<Throwable> onRefusal, boolean capture) {
        this.onRefusal = onRefusal;
        this.continuation = Objects.requireNonNull(continuation, "continuation");
        this.context = capture ? SynchronizationContext.current() : null;
        this.scheduler = capture && context == null ? TaskScheduler.current() : TaskScheduler.defaultScheduler();
    }

    @Override
    protected @Nullable Object onSettled(Object outcome, ThreadState thread) {
        if (context == null && scheduler != TaskScheduler.defaultScheduler()) {
            schedule(TaskScheduler.current() == scheduler);
        } else if (SynchronizationContext.current() == context
                && (context != null || TaskScheduler.current() == scheduler)) {
            thread.setTask(null);
            run();
        } else {
            // Among other cases: work that captured nothing must not occupy a UI thread or someone's scheduler.
            queue();
        }
        return null;
    }

    @Override
    protected void onSettledElsewhere(Object outcome) {
        queue();
    }

    @Override
    protected Manner manner() {
        return Manner.RESUMES;
    }

    /** What the continuation needs in order to run, for deadlock checks. */
    @Nullable
    Object resource() {
        return context != null ? context : scheduler.resource();
    }

    /** Continues when the task completes, and never inside this call. */
    void after(Task<?> task) {
        if (!task.tryListen(this)) {
            queue();
        }
    }

    void queue() {
        if (context != null) {
            try {
                context.post(continuation);
            } catch (RuntimeException refused) {
                refuse(refused);
            }
        } else if (scheduler != TaskScheduler.defaultScheduler()) {
            schedule(false);
        } else {
            ThreadPool.unsafeQueueUserWorkItem(continuation);
        }
    }

    private void schedule(boolean tryInline) {
        BodyTask<@Nullable Void> carrier = new BodyTask<>(
                () -> {
                    run();
                    return null;
                },
                null,
                Options.bit(TaskCreationOptions.DENY_CHILD_ATTACH),
                CancellationToken.NONE);
        carrier.trySchedule(scheduler, tryInline);
        if (carrier.peek() instanceof Failure refused) {
            refuse(refused.observe().get(0));
        }
    }

    private void refuse(Throwable refusal) {
        if (onRefusal != null) {
            onRefusal.accept(refusal);
        } else {
            ErrorHandler.report(refusal);
            ThreadPool.unsafeQueueUserWorkItem(continuation);
        }
    }

    private void run() {
        ExecutionContext.runReporting(null, continuation);
    }
}
