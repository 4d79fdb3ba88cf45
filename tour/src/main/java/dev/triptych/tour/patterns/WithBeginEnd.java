package dev.triptych.tour.patterns;

import dev.triptych.adapters.ApmInterop;
import dev.triptych.apm.ApmListener;
import dev.triptych.apm.ApmSocket;
import dev.triptych.apm.ApmStream;
import dev.triptych.io.ListenerHandle;
import dev.triptych.io.SocketHandle;
import dev.triptych.io.StreamHandle;
import dev.triptych.tap.Task;
import java.net.SocketAddress;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/** Begin/End. The copy loop is the library's {@code beginCopy}. */
final class WithBeginEnd implements Transport {
    @Override
    public Task<SocketHandle> connect(SocketAddress remote) {
        return ApmInterop.fromAsync(
                (callback, state) -> ApmSocket.beginConnect(remote, callback, state),
                result -> ApmSocket.endConnect(result).handle());
    }

    @Override
    public Task<SocketHandle> accept(ListenerHandle handle) {
        ApmListener listener = ApmListener.of(handle);
        return ApmInterop.fromAsync(
                listener::beginAccept, result -> listener.endAccept(result).handle());
    }

    @Override
    public Task<Long> pump(StreamHandle from, StreamHandle to, ByteBuffer buffer) {
        ApmStream source = ApmStream.of(from);
        return ApmInterop.fromAsync(
                (callback, state) -> source.beginCopy(ApmStream.of(to), buffer, callback, state), source::endCopy);
    }

    @Override
    @SuppressWarnings("NullAway") // a Void result is null
    public Task<@Nullable Void> shutdownOutput(SocketHandle handle) {
        ApmSocket socket = ApmSocket.of(handle);
        return ApmInterop.fromAsync(socket::beginShutdownOutput, result -> {
            socket.endShutdownOutput(result);
            return null;
        });
    }
}
