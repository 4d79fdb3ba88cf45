package dev.triptych.benchmarks.micro;

import dev.triptych.eap.AsyncComponent;
import dev.triptych.eap.Event;
import dev.triptych.eap.EventSource;
import dev.triptych.eap.ResultEventArgs;
import dev.triptych.io.Operation;
import org.jspecify.annotations.Nullable;

/** Starts any operation in the way that the event-based views do. */
public final class OperationComponent<T extends @Nullable Object> extends AsyncComponent {
    private final EventSource<ResultEventArgs<T>> completed = new EventSource<>();

    public Event<ResultEventArgs<T>> completed() {
        return completed;
    }

    public void runAsync(Operation<T> operation, @Nullable Object userState) {
        start(operation, completed, userState);
    }
}
