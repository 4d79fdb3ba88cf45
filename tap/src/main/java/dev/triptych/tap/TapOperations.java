package dev.triptych.tap;

import dev.triptych.core.CancellationToken;
import dev.triptych.core.cell.Failure;
import dev.triptych.core.cell.Outcomes;
import dev.triptych.io.Completion;
import dev.triptych.io.Operation;
import dev.triptych.io.PromptOperation;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Starts any {@link Operation} as a task. */
public final class TapOperations {
    private TapOperations() {}

    public static <T extends @Nullable Object> Task<T> start(Operation<T> operation) {
        return start(operation, CancellationToken.NONE);
    }

    /** Thread and cancellation rules are those of {@link Operation#start}. Misuse is thrown, not put in the task. */
    public static <T extends @Nullable Object> Task<T> start(Operation<T> operation, CancellationToken token) {
        OperationTask<T> task =
                new OperationTask<>(operation instanceof PromptOperation ? token : CancellationToken.NONE);
        operation.start(token, task);
        return task;
    }

    /** The I/O that {@code work} is waiting for, if that has been canceled and is sure to end soon. */
    static @Nullable Task<?> endingSoon(Task<?> work) {
        Set<Task<?>> seen = new HashSet<>();
        Object link = work;
        while (link instanceof Task<?> task && !task.isCompleted() && seen.add(task)) {
            if (task instanceof OperationTask<?> io && io.promptToken.isCancellationRequested()) {
                return io;
            }
            link = task.link();
        }
        return null;
    }

    private static final class OperationTask<T extends @Nullable Object> extends Task<T> implements Completion<T> {
        private final CancellationToken promptToken;

        OperationTask(CancellationToken promptToken) {
            this.promptToken = promptToken;
        }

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
