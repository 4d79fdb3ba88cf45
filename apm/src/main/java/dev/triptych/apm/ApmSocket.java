package dev.triptych.apm;

import dev.triptych.core.CancellationToken;
import dev.triptych.io.Operation;
import dev.triptych.io.SocketHandle;
import dev.triptych.io.SocketSettings;
import dev.triptych.io.SocketView;
import java.io.IOException;
import java.net.SocketAddress;
import org.jspecify.annotations.Nullable;

/** The Begin/End view of a TCP or Unix-domain connection. Thread, cancellation and buffer rules are those of {@link ApmStream}. */
public final class ApmSocket extends ApmStream implements SocketView {
    private ApmSocket(SocketHandle handle) {
        super(handle);
    }

    public static ApmSocket of(SocketHandle handle) {
        return new ApmSocket(handle);
    }

    public static IAsyncResult beginConnect(
            SocketAddress remote, @Nullable AsyncCallback callback, @Nullable Object state) {
        return beginConnect(remote, callback, state, CancellationToken.NONE);
    }

    public static IAsyncResult beginConnect(
            SocketAddress remote, @Nullable AsyncCallback callback, @Nullable Object state, CancellationToken token) {
        return beginConnect(remote, SocketSettings.DEFAULT, callback, state, token);
    }

    public static IAsyncResult beginConnect(
            SocketAddress remote, SocketSettings settings, @Nullable AsyncCallback callback, @Nullable Object state) {
        return beginConnect(remote, settings, callback, state, CancellationToken.NONE);
    }

    /** See {@link SocketHandle#connect}. */
    public static IAsyncResult beginConnect(
            SocketAddress remote,
            SocketSettings settings,
            @Nullable AsyncCallback callback,
            @Nullable Object state,
            CancellationToken token) {
        Operation<ApmSocket> connect = SocketHandle.connect(remote, settings).map(ApmSocket::of);
        return AsyncResult.begin(ApmSocket.class, "Connect", connect, callback, state, token);
    }

    /** The connection, which the caller must close. */
    public static ApmSocket endConnect(IAsyncResult result) throws IOException {
        return AsyncResult.end(ApmSocket.class, "Connect", result);
    }

    /** See {@link SocketHandle#shutdownOutput}. */
    public IAsyncResult beginShutdownOutput(@Nullable AsyncCallback callback, @Nullable Object state) {
        return AsyncResult.begin(
                handle(), "ShutdownOutput", handle().shutdownOutput(), callback, state, CancellationToken.NONE);
    }

    public void endShutdownOutput(IAsyncResult result) throws IOException {
        AsyncResult.end(handle(), "ShutdownOutput", result);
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
