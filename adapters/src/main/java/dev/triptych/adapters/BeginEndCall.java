package dev.triptych.adapters;

import dev.triptych.apm.AsyncCallback;
import dev.triptych.apm.BeginMethod;
import dev.triptych.apm.EndMethod;
import dev.triptych.apm.IAsyncResult;
import dev.triptych.core.cell.Cells;
import dev.triptych.core.cell.Failure;
import dev.triptych.core.runtime.Fields;
import dev.triptych.core.runtime.Sneaky;
import dev.triptych.tap.Task;
import dev.triptych.tap.TaskCompletionSource;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * One call of {@link ApmInterop#fromAsync}.
 *
 * <pre>
 * BEGINNING -> CALLED_BACK   a synchronous callback leaves End to Begin's caller, as in .NET
 * BEGINNING -> BEGUN         Begin returned first
 * any       -> ENDED         whoever makes this step calls End
 * </pre>
 */
final class BeginEndCall<T extends @Nullable Object> implements AsyncCallback, Supplier<@Nullable Object> {
    private static final int BEGINNING = 0;
    private static final int CALLED_BACK = 1;
    private static final int BEGUN = 2;
    private static final int ENDED = 3;

    private static final VarHandle PHASE = Fields.handle(MethodHandles.lookup(), "phase", int.class);

    @SuppressWarnings("UnusedVariable")
    private volatile int phase;

    private final Task<T> task = TaskCompletionSource.<T>waitingOn(this).task();
    private final EndMethod<? extends T> end;
    private volatile @Nullable IAsyncResult begun;

    BeginEndCall(EndMethod<? extends T> end) {
        this.end = Objects.requireNonNull(end, "end");
    }

    Task<T> start(BeginMethod begin, @Nullable Object state) {
        IAsyncResult result;
        try {
            result = Objects.requireNonNull(begin.begin(this, state), "Begin returned null. Return its IAsyncResult.");
        } catch (Exception e) {
            throw Sneaky.rethrow(e);
        }
        begun = result;
        if (!PHASE.compareAndSet(this, BEGINNING, BEGUN) || (result.completedSynchronously() && result.isCompleted())) {
            endOnce(result);
        }
        return task;
    }

    @Override
    public void invoke(IAsyncResult result) {
        if (!result.completedSynchronously() || !PHASE.compareAndSet(this, BEGINNING, CALLED_BACK)) {
            endOnce(result);
        }
    }

    /** What the task waits for. */
    @Override
    public @Nullable Object get() {
        return begun;
    }

    private void endOnce(IAsyncResult result) {
        if ((int) PHASE.getAndSet(this, ENDED) == ENDED) {
            return;
        }
        try {
            Cells.succeed(task, end.end(result));
        } catch (Throwable error) {
            Cells.fail(task, Failure.of(error));
        }
    }
}
