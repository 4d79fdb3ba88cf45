package dev.triptych.tour.patterns;

import dev.triptych.adapters.EapInterop;
import dev.triptych.core.ThrowingConsumer;
import dev.triptych.eap.EapConnector;
import dev.triptych.eap.EapListener;
import dev.triptych.eap.EapSocket;
import dev.triptych.eap.EapStream;
import dev.triptych.eap.EventHandler;
import dev.triptych.eap.ResultEventArgs;
import dev.triptych.io.ListenerHandle;
import dev.triptych.io.SocketHandle;
import dev.triptych.io.StreamHandle;
import dev.triptych.tap.Task;
import dev.triptych.tap.TaskCompletionSource;
import java.net.SocketAddress;
import java.nio.ByteBuffer;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Events. The copy loop is two handlers, each of which starts the other's operation. */
final class WithEvents implements Transport {
    @Override
    public Task<SocketHandle> connect(SocketAddress remote) {
        EapConnector connector = new EapConnector();
        return EapInterop.fromEvent(connector.connectCompleted(), state -> connector.connectAsync(remote, state))
                .map(EapSocket::handle);
    }

    @Override
    public Task<SocketHandle> accept(ListenerHandle handle) {
        EapListener listener = EapListener.of(handle);
        return EapInterop.fromEvent(listener.acceptCompleted(), listener::acceptAsync)
                .map(EapSocket::handle);
    }

    @Override
    public Task<Long> pump(StreamHandle from, StreamHandle to, ByteBuffer buffer) {
        EapStream source = EapStream.of(from);
        EapStream target = EapStream.of(to);
        TaskCompletionSource<Long> done = new TaskCompletionSource<>();
        long[] total = {0};

        source.readCompleted().add(orFail(done, count -> {
            if (count > 0) {
                target.writeAsync(buffer.flip());
            } else {
                done.setResult(total[0]);
            }
        }));
        target.writeCompleted().add(orFail(done, count -> {
            total[0] += count;
            source.readAsync(buffer.clear());
        }));

        source.readAsync(buffer.clear());
        return done.task();
    }

    @Override
    public Task<@Nullable Void> shutdownOutput(SocketHandle handle) {
        EapSocket socket = EapSocket.of(handle);
        return EapInterop.fromEvent(socket.shutdownOutputCompleted(), socket::shutdownOutputAsync);
    }

    /** Events have no caller to throw to, so each handler must pass on its operation's error, and its own. */
    private static EventHandler<ResultEventArgs<Integer>> orFail(
            TaskCompletionSource<?> done, ThrowingConsumer<Integer> next) {
        return (sender, completed) -> {
            try {
                next.accept(completed.result());
            } catch (Exception e) {
                done.setException(Objects.requireNonNullElse(completed.error(), e));
            }
        };
    }
}
