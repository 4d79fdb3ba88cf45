package dev.triptych.tap;

import dev.triptych.core.CancellationToken;
import dev.triptych.io.Datagram;
import dev.triptych.io.DatagramHandle;
import dev.triptych.io.HandleView;
import dev.triptych.io.SocketSettings;
import java.io.IOException;
import java.net.SocketAddress;
import java.nio.ByteBuffer;
import java.util.Objects;

/** The task-based view of a UDP socket. Thread, cancellation and buffer rules are those of {@link TapStream}. */
public final class TapDatagramSocket implements HandleView {
    private final DatagramHandle handle;

    private TapDatagramSocket(DatagramHandle handle) {
        this.handle = Objects.requireNonNull(handle, "handle");
    }

    public static TapDatagramSocket of(DatagramHandle handle) {
        return new TapDatagramSocket(handle);
    }

    public static TapDatagramSocket bind(SocketAddress local) throws IOException {
        return bind(local, SocketSettings.DEFAULT);
    }

    /** See {@link DatagramHandle#bind}. */
    public static TapDatagramSocket bind(SocketAddress local, SocketSettings settings) throws IOException {
        return of(DatagramHandle.bind(local, settings));
    }

    public Task<Datagram> receiveAsync(ByteBuffer into) {
        return receiveAsync(into, CancellationToken.NONE);
    }

    /** See {@link DatagramHandle#receive}. */
    public Task<Datagram> receiveAsync(ByteBuffer into, CancellationToken token) {
        return TapOperations.start(handle.receive(into), token);
    }

    public Task<Integer> sendAsync(ByteBuffer from, SocketAddress to) {
        return sendAsync(from, to, CancellationToken.NONE);
    }

    /** See {@link DatagramHandle#send}. */
    public Task<Integer> sendAsync(ByteBuffer from, SocketAddress to, CancellationToken token) {
        return TapOperations.start(handle.send(from, to), token);
    }

    @Override
    public DatagramHandle handle() {
        return handle;
    }
}
