package dev.triptych.tap;

import dev.triptych.core.PumpContext;
import dev.triptych.core.SynchronizationContext;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;

/** Runs an asynchronous {@code main} or test on the calling thread, as if that were a UI thread. */
public final class AsyncPump {
    private AsyncPump() {}

    /**
     * Calls {@code main} under a {@link PumpContext}, and pumps until its task and every operation started in the
     * context are done. Returns the task's value, or throws its original exception.
     */
    public static <T extends @Nullable Object> T run(Callable<? extends Task<? extends T>> main) {
        TaskCompletionSource<T> outcome = new TaskCompletionSource<>();
        PumpContext.run(() -> {
            SynchronizationContext pump = Objects.requireNonNull(SynchronizationContext.current());
            pump.operationStarted();
            Bodies.taskOf(main)
                    .continueWithVoid(
                            done -> {
                                outcome.setFromTask(done);
                                pump.operationCompleted();
                            },
                            TaskScheduler.defaultScheduler(),
                            TaskContinuationOptions.EXECUTE_SYNCHRONOUSLY);
        });
        return outcome.task().join();
    }
}
