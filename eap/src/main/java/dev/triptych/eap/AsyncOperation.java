package dev.triptych.eap;

import dev.triptych.core.Action;
import dev.triptych.core.AsyncLocal;
import dev.triptych.core.ErrorHandler;
import dev.triptych.core.ExecutionContext;
import dev.triptych.core.SynchronizationContext;
import dev.triptych.core.cell.Dispatch;
import dev.triptych.core.cell.Outcomes;
import dev.triptych.core.runtime.LimitedExecutor;
import dev.triptych.core.runtime.ThreadState;
import dev.triptych.core.runtime.Trace;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Carries the events of one operation to the context in which it was created. With no context they run on the
 * library's threads, in order and one at a time. They never run inside the call that posts them, unless the context
 * does that, and they see no {@link AsyncLocal} values.
 *
 * <p><b>Thread:</b> callable from any thread. A post that does not throw is queued before the completion.
 */
public final class AsyncOperation {
    /*
     * open -> completed     once; later posts are refused
     *
     * This object's lock guards every field, and the context is called outside it. So a completion that finds posts
     * under way leaves its own for the last of them to make.
     */
    private final @Nullable Object userState;
    private final @Nullable SynchronizationContext context;
    private boolean completed;
    private int postsUnderWay;
    private @Nullable Action completion;

    /** Stands in for a missing context. An operation that posts nothing but its completion needs none. */
    private @Nullable LimitedExecutor inOrder;

    AsyncOperation(@Nullable Object userState, @Nullable SynchronizationContext context) {
        this.userState = userState;
        this.context = context;
        if (Trace.on) {
            Trace.tracer().begun(this);
        }
    }

    public @Nullable Object userSuppliedState() {
        return userState;
    }

    /** The context in which the operation was created, if there was one. */
    public @Nullable SynchronizationContext synchronizationContext() {
        return context;
    }

    /**
     * Posts an action, such as the raising of a progress event.
     *
     * @throws IllegalStateException if the operation is completed
     */
    public void post(Action action) {
        if (!tryPost(action)) {
            throw alreadyCompleted();
        }
    }

    /**
     * Posts the last action and completes the operation. If the context refuses it, the error handler is told and the
     * action runs on a thread of the library, so that it is not lost.
     *
     * @throws IllegalStateException if the operation is completed
     */
    public void postOperationCompleted(Action action) {
        if (!tryComplete(Objects.requireNonNull(action, "action"))) {
            throw alreadyCompleted();
        }
    }

    /**
     * Completes the operation without posting.
     *
     * @throws IllegalStateException if the operation is completed
     */
    public void operationCompleted() {
        if (!tryComplete(null)) {
            throw alreadyCompleted();
        }
    }

    boolean tryPost(Action action) {
        Objects.requireNonNull(action, "action");
        synchronized (this) {
            if (completed) {
                return false;
            }
            postsUnderWay++;
            if (context == null && inOrder == null) {
                inOrder = new LimitedExecutor(Dispatch::defer, 1);
            }
        }
        try {
            deliver(action);
        } finally {
            if (leavePost()) {
                finish();
            }
        }
        return true;
    }

    boolean tryComplete(@Nullable Action last) {
        synchronized (this) {
            if (completed) {
                return false;
            }
            completed = true;
            completion = last;
            if (postsUnderWay > 0) {
                return true;
            }
        }
        finish();
        return true;
    }

    private synchronized boolean leavePost() {
        return --postsUnderWay == 0 && completed;
    }

    /** Runs once, on one thread, after which nobody writes the fields. */
    private void finish() {
        Action last = completion;
        completion = null;
        if (Trace.on) {
            Trace.tracer().completed(this, Outcomes.NULL);
        }
        if (last != null) {
            try {
                deliver(last);
            } catch (RuntimeException refused) {
                ErrorHandler.report(refused);
                deliverWithoutContext(last);
            }
        }
        if (context != null) {
            context.operationCompleted();
        }
    }

    private void deliver(Action posted) {
        Action action = Trace.on ? traced(posted) : posted;
        if (context != null) {
            context.post(action);
        } else {
            deliverWithoutContext(action);
        }
    }

    private Action traced(Action action) {
        return () -> {
            Trace.tracer().runs(this, "event");
            action.run();
        };
    }

    private void deliverWithoutContext(Action action) {
        Runnable job = () -> ExecutionContext.runReporting(null, action);
        if (inOrder != null) {
            inOrder.execute(job);
        } else {
            ThreadState.current().nextJobs(Dispatch::defer).execute(job);
        }
    }

    private static IllegalStateException alreadyCompleted() {
        return new IllegalStateException("This AsyncOperation is completed, and takes no further calls. Post everything"
                + " before completing it, and create a new operation for new work.");
    }
}
