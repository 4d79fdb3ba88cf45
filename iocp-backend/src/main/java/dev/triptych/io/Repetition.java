package dev.triptych.io;

import dev.triptych.core.CancellationToken;
import dev.triptych.core.OperationCanceledException;
import dev.triptych.core.runtime.Trampoline;
import java.io.IOException;
import java.util.function.LongFunction;
import org.jspecify.annotations.Nullable;

/** Runs an operation again and again, as a loop and not as a recursion, for the streams that users write. */
final class Repetition<T> implements Completion<Integer> {
    private final CancellationToken token;
    private final Completion<? super T> completion;
    private final Step step;
    private final LongFunction<T> result;

    /** It publishes the fields below. */
    private final Trampoline next = new Trampoline(this::startNext);

    private long moved;
    private boolean ended;

    interface Step {
        /** The next operation, or null if there is nothing more to do. */
        @Nullable
        Operation<Integer> after(long moved, boolean ended) throws IOException;
    }

    Repetition(Step step, LongFunction<T> result, CancellationToken token, Completion<? super T> completion) {
        this.step = step;
        this.result = result;
        this.token = token;
        this.completion = completion;
    }

    @Override
    public void succeeded(Integer count) {
        ended = count < 0;
        moved += Math.max(count, 0);
        next.request();
    }

    @Override
    public void failed(Throwable error) {
        completion.failed(
                error instanceof OperationCanceledException canceled
                        ? new TransferCanceledException(
                                canceled.cancellationToken(),
                                moved + (error instanceof TransferCanceledException part ? part.bytesTransferred() : 0))
                        : error);
    }

    private void startNext() {
        Operation<Integer> operation;
        try {
            operation = step.after(moved, ended);
            if (operation != null) {
                operation.start(token, this);
                return;
            }
        } catch (IOException | RuntimeException e) {
            failed(e);
            return;
        }
        completion.succeeded(result.apply(moved));
    }
}
