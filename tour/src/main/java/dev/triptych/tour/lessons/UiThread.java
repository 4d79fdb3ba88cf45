package dev.triptych.tour.lessons;

import dev.triptych.core.Action;
import dev.triptych.core.SynchronizationContext;
import dev.triptych.tap.Task;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.FutureTask;

/** Stands in for the one thread of a user interface, so that the lessons need no display. */
final class UiThread extends SynchronizationContext implements AutoCloseable {
    private final ExecutorService queue = Executors.newSingleThreadExecutor(body -> new Thread(body, "ui"));

    @Override
    public void post(Action action) {
        notePosted(action);
        queue.execute(() -> runInside(action));
    }

    @Override
    public boolean isOnItsThread() {
        return current() == this;
    }

    /** Runs an event handler on this thread, and blocks the caller until the handler's task is done. */
    void handle(Callable<Task<?>> handler) throws InterruptedException, ExecutionException {
        FutureTask<Task<?>> started = new FutureTask<>(handler);
        execute(started);
        started.get().join();
    }

    @Override
    public void close() {
        queue.shutdown();
    }

    @Override
    public String toString() {
        return "the UI thread";
    }
}
