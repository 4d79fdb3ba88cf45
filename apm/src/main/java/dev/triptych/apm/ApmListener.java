package dev.triptych.apm;

import dev.triptych.core.CancellationToken;
import dev.triptych.io.HandleView;
import dev.triptych.io.ListenerHandle;
import dev.triptych.io.SocketSettings;
import java.io.IOException;
import java.net.SocketAddress;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The Begin/End view of a TCP or Unix-domain listener. Thread and cancellation rules are those of {@link ApmStream}. */
public final class ApmListener implements HandleView {
    private final ListenerHandle handle;

    private ApmListener(ListenerHandle handle) {
        this.handle = Objects.requireNonNull(handle, "handle");
    }

    public static ApmListener of(ListenerHandle handle) {
        return new ApmListener(handle);
    }

    public static ApmListener bind(SocketAddress local) throws IOException {
        return bind(local, SocketSettings.DEFAULT);
    }

    /** See {@link ListenerHandle#bind}. */
    public static ApmListener bind(SocketAddress local, SocketSettings settings) throws IOException {
        return of(ListenerHandle.bind(local, settings));
    }

    public IAsyncResult beginAccept(@Nullable AsyncCallback callback, @Nullable Object state) {
        return beginAccept(callback, state, CancellationToken.NONE);
    }

    /** See {@link ListenerHandle#accept}. */
    public IAsyncResult beginAccept(@Nullable AsyncCallback callback, @Nullable Object state, CancellationToken token) {
        return AsyncResult.begin(handle, "Accept", handle.accept().map(ApmSocket::of), callback, state, token);
    }

    /** The connection, which the caller must close. */
    public ApmSocket endAccept(IAsyncResult result) throws IOException {
        return AsyncResult.end(handle, "Accept", result);
    }

    @Override
    public ListenerHandle handle() {
        return handle;
    }
}
