package dev.triptych.proofs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.triptych.apm.ApmDatagramSocket;
import dev.triptych.apm.ApmFile;
import dev.triptych.apm.ApmListener;
import dev.triptych.apm.ApmPipe;
import dev.triptych.apm.ApmPipeListener;
import dev.triptych.eap.EapDatagramSocket;
import dev.triptych.eap.EapListener;
import dev.triptych.io.DatagramTruncatedException;
import dev.triptych.io.PipeSettings;
import dev.triptych.io.SocketSettings;
import dev.triptych.io.Streams;
import dev.triptych.tap.TapDatagramSocket;
import dev.triptych.tap.TapPipeListener;
import dev.triptych.tap.TapSocket;
import dev.triptych.tap.TapStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.SocketAddress;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The shared engine with the default settings, and the settings and results that the contracts leave out. */
class SharedEngineTest {
    @Test
    void aListenerSeesTheLocalAddressThatItsClientChose() throws IOException {
        try (var listener = ApmListener.bind(Rig.ANY_PORT)) {
            SocketAddress chosen;
            try (var unused = EapListener.bind(Rig.ANY_PORT)) {
                chosen = unused.localAddress();
            }
            var settings = SocketSettings.DEFAULT.withLocalAddress(chosen);
            try (var client = TapSocket.connectAsync(listener.localAddress(), settings)
                            .join();
                    var server = listener.endAccept(listener.beginAccept(null, null))) {
                assertThat(server.remoteAddress()).isEqualTo(chosen).isEqualTo(client.localAddress());
            }
        }
    }

    @Test
    void aDatagramNamesItsSenderEvenIfItIsCut() throws IOException {
        try (var receiver = ApmDatagramSocket.bind(Rig.ANY_PORT);
                var tasks = TapDatagramSocket.bind(Rig.ANY_PORT);
                var events = EapDatagramSocket.bind(Rig.ANY_PORT)) {
            tasks.sendAsync(Rig.text("a"), receiver.localAddress()).join();
            assertThat(receiver.endReceive(receiver.beginReceive(ByteBuffer.allocate(1), null, null))
                            .sender())
                    .isEqualTo(tasks.localAddress());

            events.sendAsync(Rig.text("too long"), receiver.localAddress());
            assertThatThrownBy(() -> receiver.endReceive(receiver.beginReceive(ByteBuffer.allocate(1), null, null)))
                    .isInstanceOfSatisfying(
                            DatagramTruncatedException.class,
                            cut -> assertThat(cut.sender()).isEqualTo(events.localAddress()));
        }
    }

    @Test
    void aPipeThatIsOpenToOtherUsersStillServesItsOwner() throws IOException {
        String name = "short-" + ProcessHandle.current().pid();
        try (var listener = TapPipeListener.bind(name, PipeSettings.DEFAULT.withOtherUsers());
                var client = ApmPipe.endConnect(ApmPipe.beginConnect(name, null, null));
                var server = ApmPipeListener.of(listener.handle())
                        .endAccept(ApmPipeListener.of(listener.handle()).beginAccept(null, null))) {
            client.endWrite(client.beginWrite(Rig.text("abc"), null, null));
            assertThat(server.endReadExactly(server.beginReadExactly(ByteBuffer.allocate(3), null, null)))
                    .isEqualTo(3);
        }
    }

    @Test
    void aCopyReportsItsRunningTotal(@TempDir Path folder) throws IOException {
        byte[] bytes = Rig.randomBytes(150_000);
        Path source = Files.write(folder.resolve("source"), bytes);
        var copy = new ByteArrayOutputStream();
        List<Long> totals = new ArrayList<>();
        try (var file = ApmFile.open(source)) {
            assertThat(TapStream.of(file.handle())
                            .copyToAsync(TapStream.of(Streams.of(copy)), totals::add)
                            .join())
                    .isEqualTo(150_000);
        }

        assertThat(totals).containsExactly(65_536L, 131_072L, 150_000L);
        assertThat(copy.toByteArray()).isEqualTo(bytes);
    }
}
