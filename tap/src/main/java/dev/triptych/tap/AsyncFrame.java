package dev.triptych.tap;

import dev.triptych.core.runtime.Trace;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * <b>For woven code only.</b> The weaver extends this with a field for each value that lives across an await. A method
 * makes its frame when it first suspends, so one that never does allocates none.
 *
 * <p>A woven body returns its frame to say that it has suspended. Only then is the continuation attached, so no other
 * thread can enter the body before this one has left it.
 */
public abstract class AsyncFrame implements IAsyncStateMachine {
    private final AsyncTaskMethodBuilder<@Nullable Object> builder = new AsyncTaskMethodBuilder<>();

    /** The await at which the body stopped, counted from 1. */
    private int state;

    /** A task or an awaiter. */
    private @Nullable Object awaited;

    protected AsyncFrame() {}

    /** Calls the body with this frame, and returns what it does. */
    protected abstract @Nullable Object resume() throws Exception;

    /** The body's entry: 0 for a first call. */
    public static int stateOf(@Nullable AsyncFrame frame) {
        return frame == null ? 0 : frame.state;
    }

    public final void suspend(Object on, int at, String site) {
        awaited = on;
        state = at;
        if (Trace.on) {
            builder.noteSuspensionAt(site);
        }
    }

    public final Object takeAwaited() {
        Object taken = Objects.requireNonNull(awaited);
        awaited = null;
        return taken;
    }

    @Override
    public final void moveNext() throws Exception {
        Object result = resume();
        if (result == this) {
            attach();
        } else {
            builder.setResultFrom(AsyncMethods.asTask(result));
        }
    }

    /** The body has suspended for the first time. */
    final Task<?> begin() {
        Task<?> task = builder.adopt(this);
        attach();
        return task;
    }

    final void failAwait(Throwable error) {
        Task<?> failed = Task.fromException(error);
        awaited = awaited instanceof Task ? failed : failed.getAwaiter();
    }

    /** If a user's awaiter throws here, the await throws, so that the method's own handlers see it. */
    private void attach() {
        if (awaited instanceof Task<?> task) {
            builder.awaitTask(task, true);
            return;
        }
        try {
            builder.awaitOnCompleted((Awaiter<?>) Objects.requireNonNull(awaited));
        } catch (Throwable error) {
            failAwait(error);
            builder.awaitOnCompleted(YieldAwaiter.INSTANCE);
        }
    }
}
