package dev.triptych.promises;

import static dev.triptych.tap.Async.await;

import dev.triptych.adapters.ApmInterop;
import dev.triptych.adapters.EapInterop;
import dev.triptych.adapters.EventAdapter;
import dev.triptych.adapters.TapInterop;
import dev.triptych.adapters.TaskToAsyncResult;
import dev.triptych.apm.AsyncCallback;
import dev.triptych.apm.AsyncResult;
import dev.triptych.apm.EndMethod;
import dev.triptych.apm.IAsyncResult;
import dev.triptych.core.CancellationToken;
import dev.triptych.core.ErrorHandler;
import dev.triptych.eap.AsyncComponent;
import dev.triptych.eap.Event;
import dev.triptych.eap.EventSource;
import dev.triptych.eap.ResultEventArgs;
import dev.triptych.io.Operation;
import dev.triptych.tap.TapOperations;
import dev.triptych.tap.Task;
import dev.triptych.tap.TaskContinuationOptions;
import java.util.concurrent.Callable;
import java.util.function.Consumer;

/** Each way from an operation to its listener: the three patterns, {@code await}, and the adapters between them. */
public enum Route {
    BEGIN_END,
    EVENTS,
    TASK,
    AWAIT,
    BEGIN_END_AS_TASK,
    BEGIN_END_AS_EVENTS,
    EVENTS_AS_TASK,
    EVENTS_AS_BEGIN_END,
    TASK_AS_BEGIN_END,
    TASK_AS_EVENTS,
    TASK_AS_FUTURE_AND_BACK;

    /**
     * Starts the operation. The listener is given its End, which returns the value or throws. What the listener throws
     * reaches the error handler, for a task by way of its continuation's fault.
     */
    public <T> void start(Operation<T> operation, CancellationToken token, Consumer<Callable<T>> listener) {
        switch (this) {
            case BEGIN_END -> begin(operation, token, callback(Route::end, listener), null);
            case EVENTS -> {
                Component<T> component = new Component<>(operation);
                listen(component, component.completed, () -> component.runAsync(null), token, listener);
            }
            case TASK -> listen(TapOperations.start(operation, token), listener);
            case AWAIT -> report(awaitThenTell(TapOperations.start(operation, token), listener));
            case BEGIN_END_AS_TASK ->
                listen(
                        ApmInterop.<T>fromAsync(
                                (callback, state) -> begin(operation, token, callback, state), Route::end),
                        listener);
            case BEGIN_END_AS_EVENTS ->
                listen(
                        ApmInterop.<String, T>toEvents(
                                (none, own) -> (callback, state) -> begin(operation, own, callback, state), Route::end),
                        token,
                        listener);
            case EVENTS_AS_TASK -> {
                Component<T> component = new Component<>(operation);
                listen(EapInterop.fromEvent(component, component.completed, component::runAsync, token), listener);
            }
            case EVENTS_AS_BEGIN_END -> {
                Component<T> component = new Component<>(operation);
                AsyncCallback callback = callback(EapInterop::end, listener);
                EapInterop.begin(component, component.completed, component::runAsync, callback, null, token);
            }
            case TASK_AS_BEGIN_END ->
                TaskToAsyncResult.begin(
                        TapOperations.start(operation, token), callback(TaskToAsyncResult::end, listener), null);
            case TASK_AS_EVENTS ->
                listen(
                        TapInterop.<String, T>toEvents((none, own) -> TapOperations.start(operation, own)),
                        token,
                        listener);
            case TASK_AS_FUTURE_AND_BACK ->
                listen(Task.from(TapOperations.start(operation, token).toCompletableFuture()), listener);
        }
    }

    private static <T> IAsyncResult begin(
            Operation<T> operation, CancellationToken token, AsyncCallback callback, Object state) {
        return AsyncResult.begin(Route.class, "Work", operation, callback, state, token);
    }

    @SuppressWarnings("TypeParameterUnusedInFormals")
    private static <T> T end(IAsyncResult result) {
        return AsyncResult.end(Route.class, "Work", result);
    }

    private static <T> AsyncCallback callback(EndMethod<T> end, Consumer<Callable<T>> listener) {
        return result -> listener.accept(() -> end.end(result));
    }

    private static <T> void listen(Task<T> task, Consumer<Callable<T>> listener) {
        report(task.continueWithVoid(
                done -> listener.accept(done::join), TaskContinuationOptions.EXECUTE_SYNCHRONOUSLY));
    }

    private static <T> Task<Void> awaitThenTell(Task<T> task, Consumer<Callable<T>> listener) {
        Task<T> seen;
        try {
            seen = Task.fromResult(await(task));
        } catch (Exception thrown) {
            seen = Task.fromException(thrown);
            ignoreFault(task);
        }
        listener.accept(seen::join);
        return Task.completedTask();
    }

    /** For a task whose fault comes too late to be told to anyone. */
    static <T> Task<T> ignoreFault(Task<T> task) {
        task.recover(Exception.class, late -> null);
        return task;
    }

    private static void report(Task<Void> continuation) {
        continuation.recover(Throwable.class, error -> {
            ErrorHandler.report(error);
            return null;
        });
    }

    private static <T> void listen(
            EventAdapter<String, T> adapter, CancellationToken token, Consumer<Callable<T>> listener) {
        listen(adapter, adapter.completed(), () -> adapter.runAsync(""), token, listener);
    }

    private static <T> void listen(
            AsyncComponent component,
            Event<ResultEventArgs<T>> completed,
            Runnable start,
            CancellationToken token,
            Consumer<Callable<T>> listener) {
        completed.add(args -> listener.accept(() -> {
            if (args.isCancelled() || args.error() != null) {
                throw args.isCancelled() ? args.cancellation() : (Exception) args.error();
            }
            return args.result();
        }));
        start.run();
        token.register(component::cancelAsync);
    }

    private static final class Component<T> extends AsyncComponent {
        final EventSource<ResultEventArgs<T>> completed = new EventSource<>();
        private final Operation<T> operation;

        Component(Operation<T> operation) {
            this.operation = operation;
        }

        void runAsync(Object userState) {
            start(operation, completed, userState);
        }
    }
}
