package dev.triptych.tap;

import dev.triptych.core.CancellationToken;
import dev.triptych.io.SocketHandle;
import dev.triptych.io.SocketSettings;
import dev.triptych.io.SocketView;
import java.net.SocketAddress;
import org.jspecify.annotations.Nullable;

/** The task-based view of a TCP or Unix-domain connection. Thread, cancellation and buffer rules are those of {@link TapStream}. */
public final class TapSocket extends TapStream implements SocketView {
    private TapSocket(SocketHandle handle) {
        super(handle);
    }

    public static TapSocket of(SocketHandle handle) {
        return new TapSocket(handle);
    }

    public static Task<TapSocket> connectAsync(SocketAddress remote) {
        return connectAsync(remote, CancellationToken.NONE);
    }

    public static Task<TapSocket> connectAsync(SocketAddress remote, CancellationToken token) {
        return connectAsync(remote, SocketSettings.DEFAULT, token);
    }

    public static Task<TapSocket> connectAsync(SocketAddress remote, SocketSettings settings) {
        return connectAsync(remote, settings, CancellationToken.NONE);
    }

    /** See {@link SocketHandle#connect}. The caller must close the connection. */
    public static Task<TapSocket> connectAsync(SocketAddress remote, SocketSettings settings, CancellationToken token) {
        return TapOperations.start(SocketHandle.connect(remote, settings).map(TapSocket::of), token);
    }

    /** See {@link SocketHandle#shutdownOutput}. */
    public Task<@Nullable Void> shutdownOutputAsync() {
        return TapOperations.start(handle().shutdownOutput());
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
