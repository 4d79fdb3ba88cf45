package dev.triptych.apm;

import dev.triptych.core.CancellationToken;
import dev.triptych.io.Datagram;
import dev.triptych.io.DatagramHandle;
import dev.triptych.io.HandleView;
import dev.triptych.io.SocketSettings;
import java.io.IOException;
import java.net.SocketAddress;
import java.nio.ByteBuffer;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The Begin/End view of a UDP socket. Thread, cancellation and buffer rules are those of {@link ApmStream}. */
public final class ApmDatagramSocket implements HandleView {
    private final DatagramHandle handle;

    private ApmDatagramSocket(DatagramHandle handle) {
        this.handle = Objects.requireNonNull(handle, "handle");
    }

    public static ApmDatagramSocket of(DatagramHandle handle) {
        return new ApmDatagramSocket(handle);
    }

    public static ApmDatagramSocket bind(SocketAddress local) throws IOException {
        return bind(local, SocketSettings.DEFAULT);
    }

    /** See {@link DatagramHandle#bind}. */
    public static ApmDatagramSocket bind(SocketAddress local, SocketSettings settings) throws IOException {
        return of(DatagramHandle.bind(local, settings));
    }

    public IAsyncResult beginReceive(ByteBuffer into, @Nullable AsyncCallback callback, @Nullable Object state) {
        return beginReceive(into, callback, state, CancellationToken.NONE);
    }

    /** See {@link DatagramHandle#receive}. */
    public IAsyncResult beginReceive(
            ByteBuffer into, @Nullable AsyncCallback callback, @Nullable Object state, CancellationToken token) {
        return AsyncResult.begin(handle, "Receive", handle.receive(into), callback, state, token);
    }

    public Datagram endReceive(IAsyncResult result) throws IOException {
        return AsyncResult.<Datagram>end(handle, "Receive", result);
    }

    public IAsyncResult beginSend(
            ByteBuffer from, SocketAddress to, @Nullable AsyncCallback callback, @Nullable Object state) {
        return beginSend(from, to, callback, state, CancellationToken.NONE);
    }

    /** See {@link DatagramHandle#send}. */
    public IAsyncResult beginSend(
            ByteBuffer from,
            SocketAddress to,
            @Nullable AsyncCallback callback,
            @Nullable Object state,
            CancellationToken token) {
        return AsyncResult.begin(handle, "Send", handle.send(from, to), callback, state, token);
    }

    public int endSend(IAsyncResult result) throws IOException {
        return AsyncResult.<Integer>end(handle, "Send", result);
    }

    @Override
    public DatagramHandle handle() {
        return handle;
    }
}
