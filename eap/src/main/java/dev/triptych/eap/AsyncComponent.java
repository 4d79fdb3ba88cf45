package dev.triptych.eap;

import dev.triptych.core.AsyncLocal;
import dev.triptych.core.CancellationTokenSource;
import dev.triptych.core.ThrowingConsumer;
import dev.triptych.core.runtime.Sneaky;
import dev.triptych.io.Operation;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A base for event-based components. It keeps track of the calls in flight by their user state, cancels them, and
 * raises their events in the right order and place. A subclass declares {@link EventSource}s, and starts each call with
 * {@link #start} or {@link #startCall}.
 *
 * <p>Any number of calls may have a null user state. Others must differ while in flight: by {@code equals}, except that
 * buffers, collections and maps, which change as they are used, differ by identity.
 *
 * <p><b>Thread:</b> callable from any thread. A call's events are raised in the context that was current when it started,
 * or else on the library's threads, and never inside the method that started it. They see the {@link AsyncLocal} values
 * of its caller. Progress comes in order and before the completion, which is raised exactly once.
 */
public abstract class AsyncComponent {
    private final CallsInFlight calls = new CallsInFlight();

    protected AsyncComponent() {}

    /** Whether any call has yet to raise its completion. Inside that event, the call no longer counts. */
    public final boolean isBusy() {
        return !calls.isEmpty();
    }

    /** Asks every call in flight to stop. Each still raises its completion, with its result if that came first. */
    public final void cancelAsync() {
        calls.all().forEach(CancellationTokenSource::cancel);
    }

    /** Asks the call with this user state to stop. Does nothing if there is none. */
    public final void cancelAsync(@Nullable Object userState) {
        calls.withState(userState).forEach(CancellationTokenSource::cancel);
    }

    /** Starts a call that is an operation of the engine. */
    protected final <T extends @Nullable Object> void start(
            Operation<T> operation, EventSource<ResultEventArgs<T>> completed, @Nullable Object userState) {
        this.<T>startCall(completed, userState, call -> operation.start(call.token(), call));
    }

    /**
     * Starts a call.
     *
     * @param start starts the work, which completes the call now or later. What it throws comes out here, with no event,
     *     so throw only for misuse
     * @throws IllegalArgumentException if a call with this user state is in flight
     */
    protected final <T extends @Nullable Object> void startCall(
            EventSource<ResultEventArgs<T>> completed,
            @Nullable Object userState,
            ThrowingConsumer<AsyncCall<T>> start) {
        Objects.requireNonNull(completed, "completed");
        AsyncCall<T> call = new AsyncCall<>(this, completed, calls.add(userState));
        try {
            start.accept(call);
        } catch (Throwable misuse) {
            call.withdraw();
            throw Sneaky.rethrow(misuse);
        }
    }
}
