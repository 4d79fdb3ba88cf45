package dev.triptych.tour.patterns;

import static dev.triptych.tap.Async.await;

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

/** Tasks. With {@code await}, the copy loop reads like the blocking one. */
final class WithTasks implements Transport {
    @Override
    public Task<SocketHandle> connect(SocketAddress remote) {
        return Task.fromResult(await(TapSocket.connectAsync(remote)).handle());
    }

    @Override
    public Task<SocketHandle> accept(ListenerHandle listener) {
        return Task.fromResult(await(TapListener.of(listener).acceptAsync()).handle());
    }

    @Override
    public Task<Long> pump(StreamHandle from, StreamHandle to, ByteBuffer buffer) {
        TapStream source = TapStream.of(from);
        TapStream target = TapStream.of(to);
        long total = 0;
        while (await(source.readAsync(buffer.clear())) > 0) {
            total += await(target.writeAsync(buffer.flip()));
        }
        return Task.fromResult(total);
    }

    @Override
    public Task<@Nullable Void> shutdownOutput(SocketHandle socket) {
        return TapSocket.of(socket).shutdownOutputAsync();
    }
}
