package dev.triptych.tap;

import dev.triptych.core.Action;
import org.jspecify.annotations.Nullable;

/** Awaits a task. With {@code onCapturedContext}, the continuation goes back to where it was left. */
record TaskAwaiter<T extends @Nullable Object>(Task<T> task, boolean onCapturedContext)
        implements Awaiter<T>, Awaitable<T> {
    @Override
    public Awaiter<T> getAwaiter() {
        return this;
    }

    @Override
    public boolean isCompleted() {
        return task.isCompleted();
    }

    @Override
    public void unsafeOnCompleted(Action continuation) {
        new Resumption(continuation, onCapturedContext).after(task);
    }

    @Override
    public T getResult() {
        return task.join();
    }
}
