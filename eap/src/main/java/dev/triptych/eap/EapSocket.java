package dev.triptych.eap;

import dev.triptych.io.SocketHandle;
import dev.triptych.io.SocketView;
import org.jspecify.annotations.Nullable;

/**
 * The event-based view of a TCP or Unix-domain connection. Get one from an {@link EapConnector} or an {@link EapListener}. Thread,
 * cancellation and buffer rules are those of {@link EapStream}.
 */
public final class EapSocket extends EapStream implements SocketView {
    private final EventSource<ResultEventArgs<@Nullable Void>> shutdownOutputCompleted = new EventSource<>();

    private EapSocket(SocketHandle handle) {
        super(handle);
    }

    public static EapSocket of(SocketHandle handle) {
        return new EapSocket(handle);
    }

    public Event<ResultEventArgs<@Nullable Void>> shutdownOutputCompleted() {
        return shutdownOutputCompleted;
    }

    public void shutdownOutputAsync() {
        shutdownOutputAsync(null);
    }

    /** See {@link SocketHandle#shutdownOutput}. */
    public void shutdownOutputAsync(@Nullable Object userState) {
        start(handle().shutdownOutput(), shutdownOutputCompleted, userState);
    }

    @Override
    public SocketHandle handle() {
        return (SocketHandle) super.handle();
    }

    @Override
    public void close() {
        SocketView.super.close();
    }
}
