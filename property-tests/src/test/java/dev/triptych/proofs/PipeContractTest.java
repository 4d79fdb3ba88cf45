package dev.triptych.proofs;

import static dev.triptych.core.CancellationToken.NONE;
import static dev.triptych.proofs.Rig.text;
import static dev.triptych.proofs.Rig.textOf;
import static dev.triptych.proofs.View.failureOf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import dev.triptych.core.CancellationTokenSource;
import dev.triptych.core.OperationCanceledException;
import dev.triptych.core.Timeout;
import dev.triptych.io.HandleClosedException;
import dev.triptych.io.ListenerHandle;
import dev.triptych.io.PipeHandle;
import dev.triptych.io.PipeListenerHandle;
import dev.triptych.io.PipeSettings;
import dev.triptych.io.StreamHandle;
import java.io.IOException;
import java.net.BindException;
import java.net.ConnectException;
import java.net.SocketAddress;
import java.net.SocketTimeoutException;
import java.net.StandardProtocolFamily;
import java.net.UnixDomainSocketAddress;
import java.nio.ByteBuffer;
import java.nio.channels.ServerSocketChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.MethodSource;

/** What every driver and pattern promises of named pipes and Unix-domain sockets. */
@ParameterizedClass
@MethodSource("dev.triptych.proofs.Rig#driversAndViews")
@SuppressWarnings("FutureReturnValueIgnored") // operations are left to overlap on purpose
class PipeContractTest {
    @AutoClose
    private final Rig rig;

    private final View view;
    private final PipeSettings settings;
    private final String name = "triptych-" + Long.toHexString(new SplittableRandom().nextLong());
    private final ByteBuffer buffer = ByteBuffer.allocate(16);

    PipeContractTest(String driver, View view) {
        this.rig = new Rig(driver);
        this.view = view;
        this.settings = PipeSettings.DEFAULT.withEngine(rig.engine);
    }

    private void assertCarriesBytes(StreamHandle from, StreamHandle to) throws IOException {
        byte[] data = Rig.randomBytes(1_000_000);
        ByteBuffer in = ByteBuffer.allocate(data.length);
        var read = view.readExactly(to, in, NONE);

        view.write(from, ByteBuffer.wrap(data)).join();
        from.close();

        read.join();
        assertThat(Arrays.equals(in.array(), data)).isTrue();
        assertThat(view.read(to, buffer).join()).isEqualTo(-1);
    }

    @Test
    void oneServerTakesSeveralClientsWhoeverComesFirst() throws IOException {
        PipeListenerHandle listener = PipeListenerHandle.bind(name, settings);
        var waiting = view.acceptPipe(listener, NONE);
        assertCarriesBytes(view.connectPipe(name, settings).join(), waiting.join());

        PipeHandle early = view.connectPipe(name, settings).join();
        var behindIt = view.connectPipe(name, settings);
        assertCarriesBytes(view.acceptPipe(listener, NONE).join(), early);
        var third = view.acceptPipe(listener, NONE);
        assertCarriesBytes(behindIt.join(), third.join());
    }

    @Test
    void aClientThatHasComeAndGoneLeavesItsBytes() throws IOException {
        PipeListenerHandle listener = PipeListenerHandle.bind(name, settings);
        try (PipeHandle client = view.connectPipe(name, settings).join()) {
            view.write(client, text("note")).join();
        }

        view.read(view.acceptPipe(listener, NONE).join(), buffer).join();

        assertThat(textOf(buffer)).isEqualTo("note");
    }

    @Test
    void aLivePipeIsNeitherReplacedNorDisturbedAndAClosedOnesNameIsFree() throws IOException {
        PipeListenerHandle listener = PipeListenerHandle.bind(name, settings);
        var accepted = view.acceptPipe(listener, NONE);

        assertThatThrownBy(() -> PipeListenerHandle.bind(name, settings))
                .isInstanceOf(BindException.class)
                .hasMessageContaining(name);
        assertCarriesBytes(view.connectPipe(name, settings).join(), accepted.join());

        accepted.join().close();
        var pending = view.acceptPipe(listener, NONE);
        listener.close();
        PipeListenerHandle.bind(name, settings).close();
        assertThat(failureOf(pending)).isInstanceOf(HandleClosedException.class);
    }

    @Test
    void aClientFailsWithoutAServerUnlessToldToWait() throws IOException {
        assertThat(failureOf(view.connectPipe(name, settings)))
                .isInstanceOf(ConnectException.class)
                .hasMessageContaining(name);
        assertThat(failureOf(view.connectPipe(name, settings.withServerWait(Duration.ofMillis(30)))))
                .isInstanceOf(SocketTimeoutException.class);

        var patient = view.connectPipe(name, settings.withServerWait(Timeout.INFINITE));
        var accepted = view.acceptPipe(PipeListenerHandle.bind(name, settings), NONE);

        assertCarriesBytes(patient.join(), accepted.join());
    }

    @Test
    void aCanceledAcceptOrReadTakesNothing() throws IOException {
        PipeListenerHandle listener = PipeListenerHandle.bind(name, settings);
        CancellationTokenSource first = new CancellationTokenSource();
        var accept = view.acceptPipe(listener, first.token());
        first.cancel();
        assertThat(failureOf(accept)).isInstanceOf(OperationCanceledException.class);
        PipeHandle client = view.connectPipe(name, settings).join();
        PipeHandle server = view.acceptPipe(listener, NONE).join();

        CancellationTokenSource second = new CancellationTokenSource();
        var read = view.read(server, buffer, second.token());
        second.cancel();

        assertThat(failureOf(read)).isInstanceOf(OperationCanceledException.class);
        assertCarriesBytes(client, server);
    }

    @Test
    void badNamesAreRefused() {
        for (String bad : List.of("", "anonymous", "a/b", "x".repeat(300))) {
            assertThatThrownBy(() -> PipeListenerHandle.bind(bad, settings))
                    .isInstanceOf(IllegalArgumentException.class);
        }
    }

    @Test
    @EnabledOnOs(OS.WINDOWS)
    void messagesKeepTheirBounds() throws IOException {
        var accepted = view.acceptPipe(PipeListenerHandle.bind(name, settings.withMessages()), NONE);
        PipeHandle client = view.connectPipe(name, settings.withMessages()).join();
        PipeHandle server = accepted.join();
        view.writeAll(server, List.of(text("one "), text("message")));
        view.write(server, ByteBuffer.allocate(200_000));
        List<String> reads = new ArrayList<>();

        for (int room : List.of(8, 8, 100_000, 120_000)) {
            reads.add(view.read(client, ByteBuffer.allocate(room)).join() + " " + client.isMessageComplete());
        }

        assertThat(reads).containsExactly("8 false", "3 true", "100000 false", "100000 true");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void thePipeIsAnOwnerOnlySocketWhereDotNetLooksAndReplacesOnlyAnAbandonedOne() throws IOException {
        Path path = Path.of(Objects.requireNonNullElse(System.getenv("TMPDIR"), "/tmp"), "CoreFxPipe_" + name);
        Files.writeString(path, "precious");
        assertThatThrownBy(() -> PipeListenerHandle.bind(name, settings)).isInstanceOf(BindException.class);
        assertThat(path).hasContent("precious");
        Files.delete(path);
        ServerSocketChannel.open(StandardProtocolFamily.UNIX)
                .bind(UnixDomainSocketAddress.of(path))
                .close();

        try (PipeListenerHandle listener = PipeListenerHandle.bind(name, settings)) {
            assertThat(listener.path()).isEqualTo(path.toString());
            assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(path)))
                    .isEqualTo("rw-------");
        }

        assertThat(path.getParent().toFile().list()).noneMatch(file -> file.contains(name));
        assertThatThrownBy(() -> PipeListenerHandle.bind(name, settings.withMessages()))
                .isInstanceOf(UnsupportedOperationException.class);
    }

    @Test
    void unixDomainSocketsWaitForRoomInTheBacklog(@TempDir Path folder) throws IOException {
        assumeFalse(Rig.WINE, "Wine has no Unix-domain sockets");
        SocketAddress address = UnixDomainSocketAddress.of(folder.resolve("s"));
        try (ListenerHandle listener = ListenerHandle.bind(address, rig.settings.withBacklog(1))) {
            var clients = Stream.generate(() -> view.connect(address, rig.settings, NONE))
                    .limit(4)
                    .toList();
            var servers = Stream.generate(() -> view.accept(listener, NONE).join())
                    .limit(4)
                    .toList();

            assertThat(clients)
                    .map(client -> client.join().remoteAddress())
                    .containsOnly(servers.get(0).localAddress(), address);
            assertCarriesBytes(clients.get(0).join(), servers.get(0));
        }
    }
}
