package dev.triptych.eap;

import dev.triptych.io.Datagram;
import dev.triptych.io.DatagramHandle;
import dev.triptych.io.HandleView;
import dev.triptych.io.SocketSettings;
import java.io.IOException;
import java.net.SocketAddress;
import java.nio.ByteBuffer;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The event-based view of a UDP socket. Thread, cancellation and buffer rules are those of {@link EapStream}. */
public final class EapDatagramSocket extends AsyncComponent implements HandleView {
    private final EventSource<ResultEventArgs<Datagram>> receiveCompleted = new EventSource<>();
    private final EventSource<ResultEventArgs<Integer>> sendCompleted = new EventSource<>();
    private final DatagramHandle handle;

    private EapDatagramSocket(DatagramHandle handle) {
        this.handle = Objects.requireNonNull(handle, "handle");
    }

    public static EapDatagramSocket of(DatagramHandle handle) {
        return new EapDatagramSocket(handle);
    }

    public static EapDatagramSocket bind(SocketAddress local) throws IOException {
        return bind(local, SocketSettings.DEFAULT);
    }

    /** See {@link DatagramHandle#bind}. */
    public static EapDatagramSocket bind(SocketAddress local, SocketSettings settings) throws IOException {
        return of(DatagramHandle.bind(local, settings));
    }

    public Event<ResultEventArgs<Datagram>> receiveCompleted() {
        return receiveCompleted;
    }

    public Event<ResultEventArgs<Integer>> sendCompleted() {
        return sendCompleted;
    }

    public void receiveAsync(ByteBuffer into) {
        receiveAsync(into, null);
    }

    /** See {@link DatagramHandle#receive}. */
    public void receiveAsync(ByteBuffer into, @Nullable Object userState) {
        start(handle.receive(into), receiveCompleted, userState);
    }

    public void sendAsync(ByteBuffer from, SocketAddress to) {
        sendAsync(from, to, null);
    }

    /** See {@link DatagramHandle#send}. */
    public void sendAsync(ByteBuffer from, SocketAddress to, @Nullable Object userState) {
        start(handle.send(from, to), sendCompleted, userState);
    }

    @Override
    public DatagramHandle handle() {
        return handle;
    }
}
