package dev.triptych.eap;

import dev.triptych.io.HandleView;
import dev.triptych.io.ListenerHandle;
import dev.triptych.io.SocketSettings;
import java.io.IOException;
import java.net.SocketAddress;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The event-based view of a TCP or Unix-domain listener. Thread and cancellation rules are those of {@link EapStream}. */
public final class EapListener extends AsyncComponent implements HandleView {
    private final EventSource<ResultEventArgs<EapSocket>> acceptCompleted = new EventSource<>();
    private final ListenerHandle handle;

    private EapListener(ListenerHandle handle) {
        this.handle = Objects.requireNonNull(handle, "handle");
    }

    public static EapListener of(ListenerHandle handle) {
        return new EapListener(handle);
    }

    public static EapListener bind(SocketAddress local) throws IOException {
        return bind(local, SocketSettings.DEFAULT);
    }

    /** See {@link ListenerHandle#bind}. */
    public static EapListener bind(SocketAddress local, SocketSettings settings) throws IOException {
        return of(ListenerHandle.bind(local, settings));
    }

    /** The result is the connection, which a handler must close. */
    public Event<ResultEventArgs<EapSocket>> acceptCompleted() {
        return acceptCompleted;
    }

    public void acceptAsync() {
        acceptAsync(null);
    }

    /** See {@link ListenerHandle#accept}. */
    public void acceptAsync(@Nullable Object userState) {
        start(handle.accept().map(EapSocket::of), acceptCompleted, userState);
    }

    @Override
    public ListenerHandle handle() {
        return handle;
    }
}
