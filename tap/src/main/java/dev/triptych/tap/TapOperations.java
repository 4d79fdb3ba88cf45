package dev.triptych.tap;

import dev.triptych.core.CancellationToken;
import dev.triptych.core.cell.Failure;
import dev.triptych.core.cell.Outcomes;
import dev.triptych.io.Completion;
import dev.triptych.io.Operation;
import org.jspecify.annotations.Nullable;

/** Starts any {@link Operation} as a task. */
public final class TapOperations {
    private TapOperations() {}

    public static <T extends @Nullable Object> Task<T> start(Operation<T> operation) {
        return start(operation, CancellationToken.NONE);
    }

    /** Thread and cancellation rules are those of {@link Operation#start}. Misuse is thrown, not put in the task. */
    public static <T extends @Nullable Object> Task<T> start(Operation<T> operation, CancellationToken token) {
        OperationTask<T> task = new OperationTask<>();
        operation.start(token, task);
        return task;
    }

    private static final class OperationTask<T extends @Nullable Object> extends Task<T> implements Completion<T> {
        @Override
        public void succeeded(T value) {
            finish(Outcomes.of(value));
        }

        @Override
        public void failed(Throwable error) {
            finish(Failure.of(error));
        }
    }
}
