package dev.triptych.adapters;

import dev.triptych.apm.AsyncCallback;
import dev.triptych.apm.IAsyncResult;
import dev.triptych.core.CancellationToken;
import dev.triptych.core.SynchronizationContext;
import dev.triptych.core.ThrowingConsumer;
import dev.triptych.core.ThrowingFunction;
import dev.triptych.eap.AsyncCompletedEventArgs;
import dev.triptych.eap.AsyncComponent;
import dev.triptych.eap.Event;
import dev.triptych.eap.ResultEventArgs;
import dev.triptych.tap.Task;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Turns one call of an event-based component into a task or a Begin/End pair. Each method subscribes first, starts the
 * call with a user state of its own, takes only the event that carries that state, and always unsubscribes. What the
 * start throws comes out of the method. The outcome is the event's result, its original error, or a cancellation.
 *
 * <p><b>Thread:</b> completes on the thread that raises the event.
 *
 * <p><b>Cancellation:</b> a request, passed on to the component, whose event still decides the outcome. If the token is
 * canceled beforehand, the call is not started.
 */
public final class EapInterop {
    private EapInterop() {}

    /**
     * Makes a call that cannot be canceled.
     *
     * @param start starts the call with the user state that it is given
     */
    public static <T extends @Nullable Object> Task<T> fromEvent(
            Event<? extends ResultEventArgs<T>> completed, ThrowingConsumer<Object> start) {
        return fromEvent(completed, start, state -> {}, ResultEventArgs::result, CancellationToken.NONE);
    }

    public static <T extends @Nullable Object> Task<T> fromEvent(
            AsyncComponent component, Event<? extends ResultEventArgs<T>> completed, ThrowingConsumer<Object> start) {
        return fromEvent(component, completed, start, CancellationToken.NONE);
    }

    /** Makes a call of an {@link AsyncComponent}, which the token can cancel. */
    public static <T extends @Nullable Object> Task<T> fromEvent(
            AsyncComponent component,
            Event<? extends ResultEventArgs<T>> completed,
            ThrowingConsumer<Object> start,
            CancellationToken token) {
        // Such a component is known to raise its event in the current context, so blocking that context is a deadlock.
        return call(
                completed,
                start,
                component::cancelAsync,
                ResultEventArgs::result,
                SynchronizationContext.current(),
                token);
    }

    /**
     * Makes a call of any component.
     *
     * @param cancel asks the component to cancel the call with the user state that it is given
     * @param result reads the result from the event of a call that succeeded
     */
    public static <A extends AsyncCompletedEventArgs, T extends @Nullable Object> Task<T> fromEvent(
            Event<A> completed,
            ThrowingConsumer<Object> start,
            ThrowingConsumer<Object> cancel,
            ThrowingFunction<? super A, ? extends T> result,
            CancellationToken token) {
        return call(completed, start, cancel, result, null, token);
    }

    public static IAsyncResult begin(
            AsyncComponent component,
            Event<? extends ResultEventArgs<?>> completed,
            ThrowingConsumer<Object> start,
            @Nullable AsyncCallback callback,
            @Nullable Object state) {
        return begin(component, completed, start, callback, state, CancellationToken.NONE);
    }

    /** Implements a Begin method by a call of an {@link AsyncComponent}. Its End is {@link #end}. */
    @SuppressWarnings("unchecked") // the result is only read, as an Object
    public static IAsyncResult begin(
            AsyncComponent component,
            Event<? extends ResultEventArgs<?>> completed,
            ThrowingConsumer<Object> start,
            @Nullable AsyncCallback callback,
            @Nullable Object state,
            CancellationToken token) {
        var ofObjects = (Event<? extends ResultEventArgs<@Nullable Object>>) completed;
        return TaskToAsyncResult.begin(fromEvent(component, ofObjects, start, token), callback, state);
    }

    /** Implements the End of {@link #begin}. */
    @SuppressWarnings("TypeParameterUnusedInFormals")
    public static <T extends @Nullable Object> T end(IAsyncResult result) {
        return TaskToAsyncResult.end(result);
    }

    private static <A extends AsyncCompletedEventArgs, T extends @Nullable Object> Task<T> call(
            Event<A> completed,
            ThrowingConsumer<Object> start,
            ThrowingConsumer<Object> cancel,
            ThrowingFunction<? super A, ? extends T> result,
            @Nullable SynchronizationContext raisedIn,
            CancellationToken token) {
        Objects.requireNonNull(start, "start");
        Objects.requireNonNull(cancel, "cancel");
        return token.isCancellationRequested()
                ? Task.fromCanceled(token)
                : new EventCall<A, T>(completed, result, raisedIn, token).start(start, cancel);
    }
}
