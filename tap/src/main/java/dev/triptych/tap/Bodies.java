package dev.triptych.tap;

import dev.triptych.core.Action;
import dev.triptych.core.cell.Failure;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;

/** Adapts the code that users pass. */
final class Bodies {
    private Bodies() {}

    static Callable<@Nullable Void> returningNull(Action body) {
        Objects.requireNonNull(body, "body");
        return () -> {
            body.run();
            return null;
        };
    }

    /** Calls code that starts a task. What it throws lands in the task, as it would in an async method. */
    static <T extends @Nullable Object> Task<? extends T> taskOf(Callable<? extends Task<? extends T>> start) {
        try {
            return requireTask(start.call());
        } catch (Throwable error) {
            return new Task<T>(Failure.of(error));
        }
    }

    static <K extends Task<?>> K requireTask(@Nullable K task) {
        return Objects.requireNonNull(
                task, "A function returned null in place of a task. Return Task.completedTask().");
    }
}
