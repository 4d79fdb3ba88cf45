package dev.triptych.adapters;

import dev.triptych.core.CancellationToken;
import dev.triptych.core.ErrorHandler;
import dev.triptych.core.IProgress;
import dev.triptych.core.cell.Cells;
import dev.triptych.core.cell.Failure;
import dev.triptych.core.cell.Listener;
import dev.triptych.core.cell.Outcomes;
import dev.triptych.core.runtime.ThreadState;
import dev.triptych.eap.AsyncCall;
import dev.triptych.eap.AsyncComponent;
import dev.triptych.eap.Event;
import dev.triptych.eap.EventSource;
import dev.triptych.eap.ProgressChangedEventArgs;
import dev.triptych.eap.ResultEventArgs;
import dev.triptych.tap.Task;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * An event-based component whose calls are made by a method in another pattern. Get one from {@link TapInterop} or
 * {@link ApmInterop}. Thread, cancellation and user states are as for every {@link AsyncComponent}.
 *
 * @param <A> the argument of a call
 * @param <T> its result
 */
public final class EventAdapter<A extends @Nullable Object, T extends @Nullable Object> extends AsyncComponent {
    /** A task-returning method in its fullest form. */
    @FunctionalInterface
    public interface Method<A extends @Nullable Object, T extends @Nullable Object> {
        Task<? extends T> call(A argument, IProgress<Integer> percentage, CancellationToken token) throws Exception;
    }

    private final EventSource<ResultEventArgs<T>> completed = new EventSource<>();
    private final EventSource<ProgressChangedEventArgs> progressChanged = new EventSource<>();
    private final Method<? super A, T> method;

    EventAdapter(Method<? super A, T> method) {
        this.method = Objects.requireNonNull(method, "method");
    }

    /** Its error is the original exception. */
    public Event<ResultEventArgs<T>> completed() {
        return completed;
    }

    public Event<ProgressChangedEventArgs> progressChanged() {
        return progressChanged;
    }

    public void runAsync(A argument) {
        runAsync(argument, null);
    }

    /** Calls the method on this thread. What it throws comes out here, with no event. */
    public void runAsync(A argument, @Nullable Object userState) {
        this.<T>startCall(completed, userState, call -> {
            Relay relay = new Relay(call);
            Cells.attach(method.call(argument, relay, call.token()), relay);
        });
    }

    /** Passes the method's progress and outcome on to its call. */
    private final class Relay extends Listener implements IProgress<Integer> {
        private final AsyncCall<T> call;

        Relay(AsyncCall<T> call) {
            this.call = call;
        }

        @Override
        public void report(Integer percentage) {
            call.reportProgress(progressChanged, percentage);
        }

        @Override
        protected @Nullable Object onSettled(Object outcome, ThreadState thread) {
            try {
                if (outcome instanceof Failure failure) {
                    call.failed(failure.observe().get(0));
                } else {
                    call.succeeded(Outcomes.<T>value(outcome));
                }
            } catch (Throwable fromTheContext) {
                ErrorHandler.report(fromTheContext);
            }
            return null;
        }
    }
}
