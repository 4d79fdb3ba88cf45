package dev.triptych.eap;

import dev.triptych.core.CancellationToken;
import dev.triptych.core.ExecutionContext;
import dev.triptych.io.Completion;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;

/**
 * One call of an {@link AsyncComponent}, as the code that does its work sees it.
 *
 * <p><b>Thread:</b> callable from any thread. The first outcome wins, and progress after it is dropped.
 */
public final class AsyncCall<T extends @Nullable Object> implements Completion<T> {
    private final AsyncComponent sender;
    private final EventSource<ResultEventArgs<T>> completed;
    private final CallsInFlight.Entry entry;
    private final AsyncOperation operation;
    private final @Nullable ExecutionContext caller = ExecutionContext.capture();

    AsyncCall(AsyncComponent sender, EventSource<ResultEventArgs<T>> completed, CallsInFlight.Entry entry) {
        this.sender = sender;
        this.completed = completed;
        this.entry = entry;
        this.operation = AsyncOperationManager.createOperation(entry.userState);
    }

    public @Nullable Object userState() {
        return entry.userState;
    }

    /** Canceled by the component's {@code cancelAsync}. */
    public CancellationToken token() {
        return entry.cancellation.token();
    }

    /** Raises a progress event, with this call's user state. */
    public void reportProgress(EventSource<ProgressChangedEventArgs> event, int percentage) {
        raise(event, new ProgressChangedEventArgs(percentage, userState()));
    }

    /** Raises any event in this call's order and place. */
    public <A> void raise(EventSource<A> event, A args) {
        operation.tryPost(() -> ExecutionContext.run(caller, () -> event.raise(sender, args)));
    }

    @Override
    public void succeeded(T value) {
        complete(new ResultEventArgs<>(value, null, false, userState()));
    }

    /** Completes the call as canceled if {@code error} is a {@link CancellationException}, and otherwise as failed. */
    @Override
    public void failed(Throwable error) {
        complete(
                Objects.requireNonNull(error, "error") instanceof CancellationException cancellation
                        ? new ResultEventArgs<>(cancellation, userState())
                        : new ResultEventArgs<>(null, error, false, userState()));
    }

    /** The call never started. */
    void withdraw() {
        operation.tryComplete(null);
        entry.remove();
    }

    private void complete(ResultEventArgs<T> args) {
        operation.tryComplete(() -> {
            entry.remove();
            ExecutionContext.run(caller, () -> EventSource.raiseCompleted(completed, sender, args));
        });
    }
}
