package dev.triptych.tap;

import dev.triptych.core.Action;
import dev.triptych.core.CancellationToken;
import dev.triptych.core.runtime.ThreadState;
import java.util.Arrays;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;

/**
 * Starts tasks with a chosen scheduler and options. Unlike {@link Task#run}, it defaults to the current scheduler and
 * lets children attach, as in .NET.
 *
 * <p><b>Thread:</b> immutable. If a scheduler refuses a task, the task faults with the refusal.
 *
 * <p><b>Cancellation:</b> as for {@link Task#run(Callable, CancellationToken)}.
 */
public final class TaskFactory {
    static final TaskFactory DEFAULT = new TaskFactory();
    static final TaskFactory POOL =
            new TaskFactory(TaskScheduler.defaultScheduler(), TaskCreationOptions.DENY_CHILD_ATTACH);

    private final @Nullable TaskScheduler scheduler;
    private final int options;

    /** A factory that uses whichever scheduler is current when a task is started. */
    public TaskFactory(TaskCreationOptions... options) {
        this.scheduler = null;
        this.options = Options.of(Arrays.asList(options));
    }

    public TaskFactory(TaskScheduler scheduler, TaskCreationOptions... options) {
        this.scheduler = Objects.requireNonNull(scheduler, "scheduler");
        this.options = Options.of(Arrays.asList(options));
    }

    /** Starts a task with these options as well as the factory's. */
    public <T extends @Nullable Object> Task<T> startNew(Callable<? extends T> body, TaskCreationOptions... options) {
        return start(body, this.options | Options.of(Arrays.asList(options)), CancellationToken.NONE);
    }

    public <T extends @Nullable Object> Task<T> startNew(Callable<? extends T> body, CancellationToken token) {
        return start(body, options, token);
    }

    public Task<@Nullable Void> startNew(Action body, TaskCreationOptions... options) {
        return startNew(Bodies.returningNull(body), options);
    }

    public Task<@Nullable Void> startNew(Action body, CancellationToken token) {
        return startNew(Bodies.returningNull(body), token);
    }

    private <T extends @Nullable Object> Task<T> start(
            Callable<? extends T> body, int options, CancellationToken token) {
        BodyTask<T> task = new BodyTask<>(body, ThreadState.current().capture(), options, token, BodyTask.Phase.QUEUED);
        task.schedule(scheduler != null ? scheduler : TaskScheduler.current(), false);
        return task;
    }
}
