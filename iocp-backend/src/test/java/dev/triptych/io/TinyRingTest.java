package dev.triptych.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.abort;

import dev.triptych.core.CancellationTokenSource;
import dev.triptych.io.uring.UringDriver;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Far more operations at once than either of the ring's queues holds. */
@EnabledOnOs(OS.LINUX)
@SuppressWarnings("FutureReturnValueIgnored") // operations are left to overlap on purpose
class TinyRingTest {
    private static Engine tinyEngine() {
        try {
            return new Engine(new Drivers(new UringDriver(2, 4), ""), EngineSettings.DEFAULT.withIoThreads(1));
        } catch (IOException e) {
            return abort(e.getMessage());
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aFullSubmissionQueueAndAnOverflowingCompletionQueueLoseNothing(boolean direct) throws Exception {
        try (Engine engine = tinyEngine()) {
            SocketSettings settings = SocketSettings.DEFAULT.withEngine(engine);
            ListenerHandle listener =
                    ListenerHandle.bind(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), settings);
            List<SocketHandle> clients = new ArrayList<>();
            List<SocketHandle> servers = new ArrayList<>();
            for (int i = 0; i < 600; i++) {
                clients.add(Outcome.of(SocketHandle.connect(listener.localAddress(), settings))
                        .join());
                servers.add(Outcome.of(listener.accept()).join());
            }
            CancellationTokenSource cancellation = new CancellationTokenSource();
            Function<SocketHandle, Outcome<Integer>> read = socket -> Outcome.of(
                    socket.read(direct ? ByteBuffer.allocateDirect(8) : ByteBuffer.allocate(8)), cancellation.token());
            var reads = servers.stream().map(read).toList();
            var canceled = clients.stream().map(read).toList();

            // The loop's one thread sends everything from a callback, so that the completions pile up unreaped.
            // There are more of them than shared buffers, too.
            engine.setMaxThreads(1);
            var sent = reads.get(599)
                    .thenRun(() -> clients.subList(0, 599)
                            .forEach(client -> Outcome.of(client.write(ByteBuffer.allocate(3)))));
            Outcome.of(clients.get(599).write(ByteBuffer.allocate(3)));
            sent.join();

            assertThat(reads).map(Outcome::join).containsOnly(3);
            cancellation.cancel();
            assertThat(canceled).map(Outcome::failure).hasOnlyElementsOfType(TransferCanceledException.class);
        }
    }
}
