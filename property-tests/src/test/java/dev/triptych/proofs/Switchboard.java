package dev.triptych.proofs;

import dev.triptych.io.EngineSettings;
import dev.triptych.io.ListenerHandle;
import dev.triptych.io.SocketHandle;
import dev.triptych.tap.TapListener;
import dev.triptych.tap.TapSocket;
import dev.triptych.tap.Task;
import java.io.IOException;
import java.net.StandardSocketOptions;
import java.nio.ByteBuffer;

/** Makes connections on a real driver, with buffers so small that writes often stop part-way. */
final class Switchboard extends Rig {
    private final ByteBuffer direct = Conversation.newDirectMemory();
    private final TapListener listener;

    Switchboard(EngineSettings engineSettings) throws IOException {
        super(engineSettings.withIoThreads(2));
        listener = TapListener.of(ListenerHandle.bind(ANY_PORT, settings));
    }

    Conversation.Totals converse(long seed) throws IOException, InterruptedException {
        Task<TapSocket> accepted = listener.acceptAsync();
        SocketHandle one =
                TapSocket.connectAsync(listener.localAddress(), settings).join().handle();
        SocketHandle other = accepted.join().handle();
        one.setOption(StandardSocketOptions.SO_SNDBUF, 1 << 16);
        one.setOption(StandardSocketOptions.TCP_NODELAY, true);
        other.setOption(StandardSocketOptions.TCP_NODELAY, true);
        return new Conversation(seed, one, other, direct).run();
    }
}
