package dev.triptych.tour.patterns;

import dev.triptych.io.ListenerHandle;
import dev.triptych.io.SocketHandle;
import dev.triptych.io.StreamHandle;
import dev.triptych.tap.Task;
import java.net.SocketAddress;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/** What the tour does with sockets. Each pattern does all the I/O its own way, and hands back only the outcome as a task. */
public interface Transport {
    Task<SocketHandle> connect(SocketAddress remote);

    Task<SocketHandle> accept(ListenerHandle listener);

    /** Moves bytes until {@code from} ends, and gives their number. */
    Task<Long> pump(StreamHandle from, StreamHandle to, ByteBuffer buffer);

    Task<@Nullable Void> shutdownOutput(SocketHandle socket);
}
