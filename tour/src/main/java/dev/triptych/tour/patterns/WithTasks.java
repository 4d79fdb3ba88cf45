package dev.triptych.tour.patterns;

import dev.triptych.io.ListenerHandle;
import dev.triptych.io.SocketHandle;
import dev.triptych.io.StreamHandle;
import dev.triptych.tap.TapListener;
import dev.triptych.tap.TapSocket;
import dev.triptych.tap.TapStream;
import dev.triptych.tap.Task;
import java.net.SocketAddress;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/** Tasks. The copy loop is the library's {@code copyToAsync}. */
final class WithTasks implements Transport {
    @Override
    public Task<SocketHandle> connect(SocketAddress remote) {
        return TapSocket.connectAsync(remote).map(TapSocket::handle);
    }

    @Override
    public Task<SocketHandle> accept(ListenerHandle listener) {
        return TapListener.of(listener).acceptAsync().map(TapSocket::handle);
    }

    @Override
    public Task<Long> pump(StreamHandle from, StreamHandle to, ByteBuffer buffer) {
        return TapStream.of(from).copyToAsync(TapStream.of(to), buffer);
    }

    @Override
    public Task<@Nullable Void> shutdownOutput(SocketHandle socket) {
        return TapSocket.of(socket).shutdownOutputAsync();
    }
}
