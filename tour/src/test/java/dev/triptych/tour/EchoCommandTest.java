package dev.triptych.tour;

import static org.assertj.core.api.Assertions.assertThat;

import dev.triptych.tap.Task;
import dev.triptych.tour.patterns.Pattern;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class EchoCommandTest {
    private static final InetAddress LOOPBACK = InetAddress.getLoopbackAddress();

    @ParameterizedTest
    @EnumSource
    void itEchoesToTheEndAndOutlivesAClientThatResets(Pattern pattern) throws Exception {
        Process server = Run.inSmallHeap("echo", "--port", 0, "--pattern", pattern);
        try {
            int port = Integer.parseInt(server.inputReader().readLine());
            try (Socket rude = new Socket(LOOPBACK, port)) {
                rude.setSoLinger(true, 0);
                rude.getOutputStream().write(1);
            }
            byte[] data = Run.randomBytes(20_000_000);
            try (Socket client = new Socket(LOOPBACK, port)) {
                Task<Void> sent = Task.run(() -> {
                    client.getOutputStream().write(data);
                    client.shutdownOutput();
                });

                assertThat(Arrays.equals(client.getInputStream().readAllBytes(), data))
                        .isTrue();
                sent.join();
            }
            assertThat(server.inputReader().ready()).as("further output").isFalse();
        } finally {
            server.destroyForcibly();
        }
    }

    @Test
    void aPortThatIsTakenOrImpossibleGetsOneLine() throws IOException {
        try (ServerSocket taken = new ServerSocket(0, 1, LOOPBACK)) {
            Run.of("echo", "--port", taken.getLocalPort()).assertComplains("Pick another port");
        }
        Run.of("echo", "--port", 70_000).assertComplains("65535");
    }
}
