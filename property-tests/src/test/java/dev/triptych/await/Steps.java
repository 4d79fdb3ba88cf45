package dev.triptych.await;

import static org.assertj.core.api.Assertions.assertThat;

import dev.triptych.tap.Task;
import dev.triptych.tap.TaskCompletionSource;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.function.Consumer;

/** Tasks that complete only when the test drives them, so that every await of one suspends. Generated programs use it too. */
public final class Steps {
    public final List<Object> log = new ArrayList<>();

    private final Queue<Runnable> pending = new ArrayDeque<>();

    public <T> Task<T> later(T value) {
        return pendingTask(source -> source.setResult(value));
    }

    public <T> Task<T> failLater(Throwable error) {
        return pendingTask(source -> source.setException(error));
    }

    public <T> T note(T value) {
        log.add(value);
        return value;
    }

    /** Completes tasks in turn until none is pending, and gives the outcome of the method that was awaiting them. */
    public <T> T drive(Task<T> method) {
        while (!pending.isEmpty()) {
            pending.remove().run();
        }
        assertThat(method.isCompleted()).as("the method has finished").isTrue();
        return method.join();
    }

    private <T> Task<T> pendingTask(Consumer<TaskCompletionSource<T>> complete) {
        TaskCompletionSource<T> source = new TaskCompletionSource<>();
        pending.add(() -> complete.accept(source));
        return source.task();
    }
}
