package dev.triptych.proofs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.triptych.io.EngineSettings;
import dev.triptych.promises.Effort;
import dev.triptych.tap.TapSocket;
import dev.triptych.tap.Task;
import java.io.IOException;
import java.net.SocketException;
import java.net.StandardSocketOptions;
import java.nio.ByteBuffer;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The workload of {@link Conversation} on real sockets. */
class TrafficContractTest {
    @ParameterizedTest
    @MethodSource("dev.triptych.proofs.Rig#drivers")
    void aWriteThatIsResetPartWayHasAdvancedPastWhatThePeerGot(String driver) throws IOException {
        try (Loopback link = new Loopback(driver)) {
            link.socket.setOption(StandardSocketOptions.SO_SNDBUF, 4096);
            ByteBuffer bytes = ByteBuffer.allocateDirect(16 << 20);
            Task<Integer> write = TapSocket.of(link.socket).writeAsync(bytes);
            int received = link.peer.getInputStream().readNBytes(1000).length;

            link.peer.setSoLinger(true, 0);
            link.peer.close();

            assertThatThrownBy(write::join).isInstanceOf(SocketException.class);
            assertThat(bytes.position()).isGreaterThanOrEqualTo(received);
        }
    }

    @ParameterizedTest
    @MethodSource("dev.triptych.proofs.Rig#drivers")
    void everyByteAndCompletionIsAccountedFor(String driver) throws Exception {
        Conversation.Totals totals = Conversation.Totals.NONE;
        try (Switchboard sockets = new Switchboard(EngineSettings.DEFAULT.withDriver(driver))) {
            for (int i = 0; i < Effort.times(40); i++) {
                totals = totals.plus(sockets.converse(Effort.SEED + i));
            }
        }
        assertThat(totals.bytes()).isGreaterThan(1_000_000);
    }
}
