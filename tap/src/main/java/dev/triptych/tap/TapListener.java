package dev.triptych.tap;

import dev.triptych.core.CancellationToken;
import dev.triptych.io.HandleView;
import dev.triptych.io.ListenerHandle;
import dev.triptych.io.SocketSettings;
import java.io.IOException;
import java.net.SocketAddress;
import java.util.Objects;

/** The task-based view of a TCP or Unix-domain listener. Thread and cancellation rules are those of {@link TapStream}. */
public final class TapListener implements HandleView {
    private final ListenerHandle handle;

    private TapListener(ListenerHandle handle) {
        this.handle = Objects.requireNonNull(handle, "handle");
    }

    public static TapListener of(ListenerHandle handle) {
        return new TapListener(handle);
    }

    public static TapListener bind(SocketAddress local) throws IOException {
        return bind(local, SocketSettings.DEFAULT);
    }

    /** See {@link ListenerHandle#bind}. */
    public static TapListener bind(SocketAddress local, SocketSettings settings) throws IOException {
        return of(ListenerHandle.bind(local, settings));
    }

    public Task<TapSocket> acceptAsync() {
        return acceptAsync(CancellationToken.NONE);
    }

    /** See {@link ListenerHandle#accept}. The caller must close the connection. */
    public Task<TapSocket> acceptAsync(CancellationToken token) {
        return TapOperations.start(handle.accept().map(TapSocket::of), token);
    }

    @Override
    public ListenerHandle handle() {
        return handle;
    }
}
