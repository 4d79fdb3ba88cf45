package dev.triptych.testkit;

import dev.triptych.core.Action;
import dev.triptych.core.ErrorHandler;
import dev.triptych.core.Scope;
import dev.triptych.core.SynchronizationContext;
import java.util.Queue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.atomic.AtomicInteger;

/** A {@link SynchronizationContext} for tests. What posted work throws goes to the {@link ErrorHandler}. */
public class ManualContext extends SynchronizationContext implements ManualQueue {
    private final Queue<Action> posted = new LinkedBlockingQueue<>();
    private final AtomicInteger operations = new AtomicInteger();

    public ManualContext() {}

    /** Makes this context current on the calling thread until the scope is closed. */
    public final Scope enter() {
        SynchronizationContext previous = current();
        setSynchronizationContext(this);
        return () -> setSynchronizationContext(previous);
    }

    /** How many operations have started in this context and not completed. */
    public final int outstandingOperations() {
        return operations.get();
    }

    @Override
    public void post(Action action) {
        posted.add(notePosted(action));
    }

    @Override
    public final int pendingCount() {
        return posted.size();
    }

    @Override
    public final boolean runNext() {
        Action next = posted.poll();
        if (next != null) {
            runInside(next);
        }
        return next != null;
    }

    /** True wherever it is current, so that a test finds the deadlocks that a UI thread would have. */
    @Override
    public final boolean isOnItsThread() {
        return current() == this;
    }

    @Override
    public void operationStarted() {
        operations.incrementAndGet();
    }

    @Override
    public void operationCompleted() {
        operations.decrementAndGet();
    }

    @Override
    public String toString() {
        return "a ManualContext";
    }
}
