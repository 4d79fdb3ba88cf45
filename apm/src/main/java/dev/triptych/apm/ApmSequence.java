package dev.triptych.apm;

import dev.triptych.core.AsyncLocal;
import dev.triptych.core.ExecutionContext;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/**
 * Makes one Begin/End operation of a loop or sequence of others. Calls that complete at once are iterated, not nested,
 * so the stack stays flat. That holds even for a Begin whose {@code completedSynchronously} is wrong, as it is not read.
 *
 * <p><b>Thread:</b> each step runs on the thread that completed the one before, and sees the {@link AsyncLocal} values
 * that it left. The first exception ends the sequence, and comes out of its End.
 */
public final class ApmSequence {
    private ApmSequence() {}

    /** Implements a Begin method. Its End is {@link AsyncResult#end} with the same owner and name. */
    public static <T extends @Nullable Object> IAsyncResult begin(
            Object owner,
            String name,
            @Nullable AsyncCallback callback,
            @Nullable Object state,
            Callable<ApmStep<T>> first) {
        Objects.requireNonNull(first, "first");
        return AsyncResult.<T>begin(owner, name, callback, state, whole -> run(whole, null, first));
    }

    private static <T extends @Nullable Object> void run(
            AsyncResult<T> whole, @Nullable ExecutionContext context, Callable<ApmStep<T>> first) {
        try {
            ExecutionContext.run(context, () -> iterate(whole, first.call()));
        } catch (Throwable error) {
            whole.waitFor(null);
            whole.trySetException(error);
        }
    }

    private static <T extends @Nullable Object> void iterate(AsyncResult<T> whole, ApmStep<T> first) throws Exception {
        ApmStep<T> step = first;
        while (step instanceof ApmStep.Call<T> call) {
            Meeting<T> meeting = new Meeting<>(whole, call);
            IAsyncResult begun = call.begin.begin(meeting, null);
            whole.waitFor(begun);
            if (!meeting.arriveSecond()) {
                return;
            }
            step = call.endAndContinue.end(begun);
        }
        Objects.requireNonNull(step, "A step returned null. Return ApmStep.done to end the sequence.");
        whole.waitFor(null);
        whole.trySetResult(((ApmStep.Done<T>) step).result);
    }

    /** Begin's return and its callback each arrive here, and the second to do so goes on with the sequence. */
    private static final class Meeting<T extends @Nullable Object> implements AsyncCallback {
        private final AtomicInteger arrivals = new AtomicInteger();
        private final @Nullable ExecutionContext context = ExecutionContext.capture();
        private final AsyncResult<T> whole;
        private final ApmStep.Call<T> call;

        Meeting(AsyncResult<T> whole, ApmStep.Call<T> call) {
            this.whole = whole;
            this.call = call;
        }

        boolean arriveSecond() {
            return arrivals.incrementAndGet() == 2;
        }

        @Override
        public void invoke(IAsyncResult result) {
            if (arriveSecond()) {
                run(whole, context, () -> call.endAndContinue.end(result));
            }
        }
    }
}
