package dev.triptych.tap;

import dev.triptych.core.CancellationToken;
import dev.triptych.core.CancellationTokenRegistration;
import dev.triptych.core.cell.Failure;
import dev.triptych.core.cell.Listener;
import dev.triptych.core.cell.Outcomes;
import dev.triptych.core.runtime.Locals;
import dev.triptych.core.runtime.ThreadState;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import org.jspecify.annotations.Nullable;

/** The bridge between tasks and {@link CompletableFuture}. */
final class Futures {
    private Futures() {}

    @SuppressWarnings("FutureReturnValueIgnored")
    static <T extends @Nullable Object> CompletableFuture<T> toFuture(Task<T> task) {
        Forwarder<T> forwarder = new Forwarder<>();
        if (task.tryListen(forwarder)) {
            forwarder.future.handle((value, error) -> {
                task.stopListening(forwarder); // its holder may have canceled it, or timed it out
                return null;
            });
        } else {
            forwarder.forward(Objects.requireNonNull(task.peek()));
        }
        return forwarder.future;
    }

    @SuppressWarnings("FutureReturnValueIgnored")
    static <T extends @Nullable Object> Task<T> toTask(CompletionStage<? extends T> stage, CancellationToken token) {
        Objects.requireNonNull(stage, "stage");
        Task<T> task = new Task<>();
        stage.handle((value, error) -> task.finish(error == null ? Outcomes.of(value) : failure(error, token)));
        if (token.canBeCanceled() && !task.isCompleted()) {
            CancellationTokenRegistration registration = token.unsafeRegister(() -> {
                if (!resultCameFirst(stage)) {
                    task.finish(TaskCanceledException.outcome(token));
                }
            });
            stage.handle((value, error) -> registration.unregister());
        }
        return task;
    }

    /** Cancels the stage if it can, and tells whether it already had an outcome of its own to deliver. */
    private static boolean resultCameFirst(CompletionStage<?> stage) {
        try {
            CompletableFuture<?> future = stage.toCompletableFuture();
            return !future.cancel(true) && future.isDone();
        } catch (UnsupportedOperationException notCancelable) {
            return false;
        }
    }

    private static Failure failure(Throwable error, CancellationToken token) {
        Throwable original = Failure.unwrapped(error);
        boolean ourCancel = original instanceof CancellationException && token.isCancellationRequested();
        return ourCancel ? TaskCanceledException.outcome(token) : Failure.of(original);
    }

    private static final class Forwarder<T extends @Nullable Object> extends Listener {
        final CompletableFuture<T> future = new CompletableFuture<>();

        void forward(Object outcome) {
            if (!(outcome instanceof Failure failure)) {
                future.complete(Outcomes.value(outcome));
            } else if (future.completeExceptionally(failure.peek())) {
                failure.observe();
            }
        }

        @Override
        protected @Nullable Object onSettled(Object outcome, ThreadState thread) {
            // A future's own stages capture nothing, and must not see the locals of whoever completed the task.
            thread.install(Locals.EMPTY);
            thread.setTask(null);
            forward(outcome);
            return null;
        }

        @Override
        protected boolean isAbandoned() {
            return future.isDone();
        }
    }
}
