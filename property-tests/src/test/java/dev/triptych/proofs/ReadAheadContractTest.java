package dev.triptych.proofs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import dev.triptych.core.CancellationTokenSource;
import dev.triptych.tap.TapSocket;
import java.io.IOException;
import java.net.SocketException;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.MethodSource;

/** After a run of small reads the engine holds bytes that nobody has asked for yet. No program can tell. */
@ParameterizedClass
@MethodSource("dev.triptych.proofs.Rig#drivers")
class ReadAheadContractTest {
    private static final int SMALL_READS = 10;

    private final byte[] bytes = Rig.randomBytes(1000);

    @AutoClose
    final Loopback link;

    private final TapSocket socket;

    ReadAheadContractTest(String driver) {
        link = new Loopback(driver);
        socket = TapSocket.of(link.socket);
    }

    @BeforeEach
    void readTheFirstBytesSingly() throws IOException {
        link.send(bytes);
        link.awaitData();
        for (int i = 0; i < SMALL_READS; i++) {
            assertThat(readExactly(1)).containsExactly(bytes[i]);
        }
    }

    @Test
    void aLargeReadGetsThemFirstAndThenWhatCameLater() throws IOException {
        link.send((byte) 7);
        link.peer.shutdownOutput();

        assertThat(readExactly(bytes.length - SMALL_READS + 1))
                .startsWith(Arrays.copyOfRange(bytes, SMALL_READS, bytes.length))
                .endsWith(7);
        assertThat(socket.readAsync(ByteBuffer.allocate(1)).join()).isEqualTo(-1);
    }

    @Test
    void aWaitForDataSeesThemAndACanceledReadLeavesThem() {
        link.awaitData();
        assertThat(socket.readAsync(ByteBuffer.allocate(1), new CancellationTokenSource(Duration.ZERO).token())
                        .isCanceled())
                .isTrue();

        assertThat(readExactly(1)).containsExactly(bytes[SMALL_READS]);
    }

    @Test
    void aResetAfterThemIsStillAnErrorAndNotTheEnd() throws IOException {
        assumeFalse(Rig.WINE, "Wine shows a reset as the end unless a read is pending");
        link.peer.setSoLinger(true, 0);
        link.peer.close();

        assertThatThrownBy(() -> IntStream.range(0, bytes.length).forEach(i -> readExactly(1)))
                .isInstanceOf(SocketException.class);
    }

    private byte[] readExactly(int count) {
        ByteBuffer into = ByteBuffer.allocate(count);
        socket.readExactlyAsync(into).join();
        return into.array();
    }
}
