package dev.triptych.proofs;

import static dev.triptych.proofs.Rig.text;
import static dev.triptych.proofs.Rig.textOf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.abort;

import dev.triptych.io.PipeSettings;
import dev.triptych.io.Streams;
import dev.triptych.tap.TapListener;
import dev.triptych.tap.TapPipe;
import dev.triptych.tap.TapPipeListener;
import dev.triptych.tap.TapSocket;
import dev.triptych.tap.Task;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.MethodSource;

/** Other people's programs at the far end. */
@ParameterizedClass
@MethodSource("dev.triptych.proofs.Rig#drivers")
@DisabledOnOs(OS.WINDOWS)
class InteropTest {
    @AutoClose
    private final Rig rig;

    private final PipeSettings settings;
    private final String name = "interop-" + UUID.randomUUID().toString().substring(0, 8);
    private Process peer;

    InteropTest(String driver) {
        rig = new Rig(driver);
        settings = PipeSettings.DEFAULT.withEngine(rig.engine).withServerWait(Duration.ofMinutes(1));
    }

    @AfterEach
    void endPeer() {
        Optional.ofNullable(peer).ifPresent(Process::destroyForcibly);
    }

    private void startPeer(String... command) {
        try {
            peer = new ProcessBuilder(command)
                    .redirectError(ProcessBuilder.Redirect.INHERIT)
                    .start();
        } catch (IOException notInstalled) {
            abort(notInstalled.getMessage());
        }
    }

    @Test
    @EnabledIfEnvironmentVariable(named = "DOTNET_ROOT", matches = ".+")
    void aDotNetClientTalksToOurPipe() throws Exception {
        TapPipeListener listener = TapPipeListener.bind(name, settings);
        startPeer("./run-csharp", "interop", "client", name);
        ByteBuffer request = ByteBuffer.allocate("from dotnet".length());

        try (TapPipe pipe = listener.acceptAsync().join()) {
            pipe.readExactlyAsync(request).join();
            pipe.writeAllAsync(List.of(text("java got: "), request.flip())).join();
        }

        assertThat(peer.inputReader().lines()).containsExactly("java got: from dotnet");
    }

    @Test
    @EnabledIfEnvironmentVariable(named = "DOTNET_ROOT", matches = ".+")
    void ourClientTalksToADotNetPipe() throws Exception {
        startPeer("./run-csharp", "interop", "server", name);

        TapPipe pipe = TapPipe.connectAsync(name, settings).join();
        pipe.writeAsync(text("from java\n")).join();

        assertThat(Streams.asInputStream(pipe.handle())).hasContent("FROM JAVA");
        assertThat(peer.waitFor()).isZero();
    }

    @Test
    void curlFetchesFromAResponderOnTheTapSocket() throws Exception {
        byte[] body = Rig.randomBytes(3_000_000);
        TapListener listener = TapListener.bind(Rig.ANY_PORT, rig.settings);
        String url = "http://127.0.0.1:" + ((InetSocketAddress) listener.localAddress()).getPort() + "/data";
        startPeer("curl", "--silent", "--show-error", "--fail", "--noproxy", "*", "--max-time", "60", url);

        Task<String> requestLine = listener.acceptAsync().flatMap(socket -> respond(socket, body));

        assertThat(Arrays.equals(peer.getInputStream().readAllBytes(), body)).isTrue();
        assertThat(peer.waitFor()).isZero();
        assertThat(requestLine.join()).isEqualTo("GET /data HTTP/1.1");
    }

    private static Task<String> respond(TapSocket socket, byte[] body) {
        ByteBuffer head = ByteBuffer.allocate(8192);
        ByteBuffer status = text("HTTP/1.1 200 OK\r\nContent-Length: " + body.length + "\r\nConnection: close\r\n\r\n");
        return Task.loop(() -> socket.readAsync(head)
                        .map(count -> count > 0 && !textOf(head).contains("\r\n\r\n")))
                .flatMap(done -> socket.writeAllAsync(List.of(status, ByteBuffer.wrap(body))))
                .flatMap(written -> socket.shutdownOutputAsync())
                .map(done -> textOf(head).lines().findFirst().orElse(""));
    }
}
