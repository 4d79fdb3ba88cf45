package dev.triptych.adapters;

import dev.triptych.apm.AsyncCallback;
import dev.triptych.apm.BeginMethod;
import dev.triptych.apm.EndMethod;
import dev.triptych.apm.IAsyncResult;
import dev.triptych.core.runtime.Sneaky;
import dev.triptych.tap.Task;
import dev.triptych.tap.TaskCompletionSource;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicInteger;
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

    private final AtomicInteger phase = new AtomicInteger(BEGINNING);
    private final TaskCompletionSource<T> source = TaskCompletionSource.waitingOn(this);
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
        if (!phase.compareAndSet(BEGINNING, BEGUN) || (result.completedSynchronously() && result.isCompleted())) {
            endOnce(result);
        }
        return source.task();
    }

    @Override
    public void invoke(IAsyncResult result) {
        if (!result.completedSynchronously() || !phase.compareAndSet(BEGINNING, CALLED_BACK)) {
            endOnce(result);
        }
    }

    /** What the task waits for. */
    @Override
    public @Nullable Object get() {
        return begun;
    }

    private void endOnce(IAsyncResult result) {
        if (phase.getAndSet(ENDED) == ENDED) {
            return;
        }
        try {
            source.trySetResult(end.end(result));
        } catch (Throwable error) {
            source.trySetThrown(error);
        }
    }
}
