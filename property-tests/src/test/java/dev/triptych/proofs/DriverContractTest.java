package dev.triptych.proofs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import dev.triptych.core.ThreadInterruptedException;
import dev.triptych.io.Engine;
import dev.triptych.io.EngineSettings;
import dev.triptych.io.FileHandle;
import dev.triptych.io.HandleClosedException;
import dev.triptych.io.SocketHandle;
import dev.triptych.io.Streams;
import dev.triptych.tap.TapDatagramSocket;
import dev.triptych.tap.TapFile;
import dev.triptych.tap.TapListener;
import dev.triptych.tap.TapSocket;
import dev.triptych.tap.Task;
import dev.triptych.tap.TaskCompletionSource;
import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.io.OutputStream;
import java.lang.ref.WeakReference;
import java.net.BindException;
import java.net.Socket;
import java.net.StandardSocketOptions;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.channels.SocketChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeoutException;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What every driver promises of its threads and memory. */
@ParameterizedClass
@MethodSource("dev.triptych.proofs.Rig#drivers")
class DriverContractTest {
    @AutoClose
    private final Loopback link;

    private final String driver;
    private final TapSocket socket;

    DriverContractTest(String driver) {
        this.driver = driver;
        link = new Loopback(
                EngineSettings.DEFAULT.withDriver(driver).withIoThreads(1).withKeepAlive(Duration.ofMillis(1)));
        socket = TapSocket.of(link.socket);
    }

    private record Pair(TapSocket client, TapSocket server) {}

    private Pair pair() {
        return new Pair(
                TapSocket.connectAsync(link.listener.localAddress(), link.settings)
                        .join(),
                TapListener.of(link.listener).acceptAsync().join());
    }

    @Test
    void itIsTheDriverInUse() {
        assertThat(link.engine.driverName()).isEqualTo(driver);
    }

    @Test
    @EnabledIfSystemProperty(named = "expectedDriver", matches = ".+")
    void theDriverThatTheBuildExpectsIsAmongThoseTested() {
        assertThat(Rig.drivers()).as(Engine.shared().driverReason()).startsWith(System.getProperty("expectedDriver"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"latch", "monitor", "blocking read", "join", "computing"})
    void otherConnectionsAreServedWhileACallbackKeepsItsThread(String how) throws Exception {
        Pair other = pair();
        CountDownLatch entered = new CountDownLatch(1);
        CountDownLatch released = new CountDownLatch(1);
        TaskCompletionSource<Integer> joined = new TaskCompletionSource<>();
        Object monitor = new Object();
        Task<Boolean> kept = socket.readAsync(ByteBuffer.allocate(1)).map(count -> {
            entered.countDown();
            switch (how) {
                case "latch" -> released.await();
                case "blocking read" ->
                    assertThat(link.peer.getInputStream().read()).isZero();
                case "join" -> joined.task().join();
                case "monitor" -> {
                    synchronized (monitor) {
                        return true;
                    }
                }
                default -> {
                    while (released.getCount() > 0) {
                        Thread.onSpinWait();
                    }
                }
            }
            return true;
        });

        synchronized (monitor) {
            link.send((byte) 1);
            entered.await();
            Task<Integer> read = other.server().readAsync(ByteBuffer.allocate(1));
            other.client().writeAsync(ByteBuffer.allocate(1));
            assertThat(read.join()).isEqualTo(1);
            assertThat(kept.isCompleted()).isFalse();
            assertThat(link.engine.statistics().availableThreads())
                    .isLessThanOrEqualTo(EngineSettings.DEFAULT.maxThreads() - 2);
        }
        released.countDown();
        joined.setResult(1);
        socket.writeAsync(ByteBuffer.allocate(1));
        kept.join();
    }

    @Test
    void atTheBoundCompletionsWaitUntilItIsRaised() throws Exception {
        Pair other = pair();
        link.engine.setMaxThreads(1);
        await().until(() -> link.engine.statistics().threads() == 1);
        CountDownLatch entered = new CountDownLatch(1);
        Task<Integer> waiting = other.server().readAsync(ByteBuffer.allocate(1));
        Task<Integer> blocked = socket.readAsync(ByteBuffer.allocate(1)).map(count -> {
            entered.countDown();
            return waiting.join();
        });
        link.send((byte) 1);
        entered.await();

        other.client().writeAsync(ByteBuffer.allocate(1));
        assertThatThrownBy(() -> waiting.join(Duration.ofMillis(50))).isInstanceOf(TimeoutException.class);
        assertThat(link.engine.statistics().availableThreads()).isZero();
        link.engine.setMaxThreads(2);

        assertThat(blocked.join()).isEqualTo(1);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void readsOutliveTheThreadsThatStartedAndSubmittedThem(boolean direct) throws Exception {
        Pair idle = pair();
        ByteBuffer buffer = direct ? ByteBuffer.allocateDirect(8) : ByteBuffer.allocate(8);
        FutureTask<Task<Integer>> start = new FutureTask<>(() -> idle.server().readAsync(buffer));
        Thread starter = new Thread(start);
        starter.start();
        starter.join();
        Task<Thread> displaced = socket.readAsync(ByteBuffer.allocate(1)).map(count -> {
            Task<Integer> second = socket.readAsync(ByteBuffer.allocate(1));
            link.send((byte) 2);
            second.join();
            return Thread.currentThread();
        });
        link.send((byte) 1);
        displaced.join().join();

        idle.client().writeAsync(Rig.text("alive"));

        assertThat(start.get().join()).isEqualTo(5);
        assertThat(Rig.textOf(buffer)).isEqualTo("alive");
    }

    @Test
    void aBufferThatOnlyTheKernelHoldsSurvivesACollection() throws IOException {
        var held = new WeakReference<>(ByteBuffer.allocateDirect(1 << 20));
        Task<Integer> read = socket.readAsync(held.get());
        var dropped = new WeakReference<>(ByteBuffer.allocateDirect(1));
        await().until(() -> {
            System.gc();
            return dropped.refersTo(null);
        });
        ByteBuffer buffer = held.get();

        link.send((byte) 7);

        assertThat(read.join()).isEqualTo(1);
        assertThat(buffer.get(0)).isEqualTo((byte) 7);
    }

    @Test
    void idleReadsHoldNoStagingAndAStalledWriterHoldsLittleAndStarvesNobody() {
        List<Pair> pairs = Stream.generate(this::pair).limit(50).toList();
        long before = link.engine.statistics().nativeBytes();

        Task<Integer> stalled = socket.writeAsync(ByteBuffer.allocate(32 << 20));
        var reads = pairs.stream()
                .map(pair -> pair.server().readAsync(ByteBuffer.allocate(1 << 20)))
                .toList();

        assertThat(link.engine.statistics().nativeBytes() - before).isLessThan(300_000);
        assertThat(link.engine.statistics().pendingOperations()).isEqualTo(51);
        pairs.forEach(pair -> pair.client().writeAsync(ByteBuffer.allocate(1)));
        assertThat(Task.whenAll(reads).join()).containsOnly(1);
        socket.close();
        assertThatThrownBy(stalled::join).isInstanceOf(HandleClosedException.class);
    }

    @Test
    void anInterruptedCallerLosesNothing(@TempDir Path folder) throws IOException {
        try (TapFile file = TapFile.of(FileHandle.open(link.engine, Files.writeString(folder.resolve("f"), "abc")))) {
            Thread.currentThread().interrupt();
            Task<Integer> fromSocket = socket.readAsync(ByteBuffer.allocate(8));
            Task<Integer> fromFile = file.readAsync(ByteBuffer.allocate(8));
            assertThat(file.handle().size()).isEqualTo(3);
            assertThatThrownBy(fromSocket::join).isInstanceOf(ThreadInterruptedException.class);
            assertThat(Thread.interrupted()).isTrue();

            link.send((byte) 1);

            assertThat(Task.whenAll(fromSocket, fromFile).join()).containsExactly(1, 3);
        }
    }

    @Test
    void aClosedSocketsPortIsFreeAtOnce() throws IOException {
        TapListener listener = TapListener.bind(Rig.ANY_PORT, link.settings);
        TapDatagramSocket datagrams = TapDatagramSocket.bind(Rig.ANY_PORT, link.settings);
        for (int i = 0; i < 200; i++) {
            var pending = List.of(listener.acceptAsync(), datagrams.receiveAsync(ByteBuffer.allocate(1)));
            listener.close();
            listener = TapListener.bind(listener.localAddress(), link.settings);
            datagrams.close();
            datagrams = TapDatagramSocket.bind(datagrams.localAddress(), link.settings);
            pending.forEach(task -> assertThatThrownBy(task::join).isInstanceOf(HandleClosedException.class));
        }
    }

    @Test
    void optionsReadBackAndBadOnesAreRefused() throws IOException {
        socket.setOption(StandardSocketOptions.TCP_NODELAY, true);
        socket.setOption(StandardSocketOptions.SO_LINGER, 7);
        socket.setOption(StandardSocketOptions.SO_RCVBUF, 32_768);

        assertThat(socket.getOption(StandardSocketOptions.TCP_NODELAY)).isTrue();
        assertThat(socket.getOption(StandardSocketOptions.SO_KEEPALIVE)).isFalse();
        assertThat(socket.getOption(StandardSocketOptions.SO_LINGER)).isEqualTo(7);
        assertThat(socket.getOption(StandardSocketOptions.SO_RCVBUF)).isEqualTo(32_768);
        assertThatThrownBy(() -> socket.setOption(StandardSocketOptions.SO_BROADCAST, true))
                .isInstanceOf(UnsupportedOperationException.class);
        assertThatThrownBy(() -> socket.setOption(StandardSocketOptions.SO_SNDBUF, -1))
                .isInstanceOf(IllegalArgumentException.class);
        assertThatThrownBy(() -> TapListener.bind(link.listener.localAddress(), link.settings))
                .isInstanceOf(BindException.class);
    }

    @Test
    void adoptedChannelsWorkBesideTheDriversOwnHandles(@TempDir Path folder) throws IOException {
        Rig.assumeNioWorks();
        Path path = Files.writeString(folder.resolve("f"), "skip this");
        TapFile file = TapFile.of(FileHandle.adopt(FileChannel.open(path).position(5), link.engine));
        TapSocket client =
                TapSocket.of(SocketHandle.adopt(SocketChannel.open(link.listener.localAddress()), link.engine));
        TapSocket server = TapListener.of(link.listener).acceptAsync().join();
        ByteBuffer there = ByteBuffer.allocate(4);
        Task<Integer> reply = client.readAsync(ByteBuffer.allocate(8));

        file.copyToAsync(client).join();
        server.readExactlyAsync(there).join();
        server.writeAsync(Rig.text("ok"));

        assertThat(Rig.textOf(there)).isEqualTo("this");
        assertThat(reply.join()).isEqualTo(2);
        assertThat(file.readAtAsync(there.clear(), 0).join()).isEqualTo(4);
        file.close();
    }

    @Test
    void blockingStreamsOverASocketMoveBytesAndAnInterruptLosesNone() throws IOException {
        InputStream in = Streams.asInputStream(link.socket);
        OutputStream out = Streams.asOutputStream(link.socket);
        Thread.currentThread().interrupt();
        assertThatThrownBy(in::read).isInstanceOf(InterruptedIOException.class);
        assertThat(Thread.interrupted()).isTrue();

        link.sendAll(new byte[] {-1, 2, 3});
        assertThat(in.read()).isEqualTo(255);
        in.transferTo(out);
        out.close();

        assertThat(link.peer.getInputStream().readAllBytes()).containsExactly(2, 3);
        assertThatThrownBy(in::read).isInstanceOf(IOException.class);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aClientThatHasAlreadyResetFailsNoAccept(boolean acceptIsPending) throws IOException {
        TapListener listener = TapListener.of(link.listener);
        for (int round = 0; round < 10; round++) {
            Task<TapSocket> accepted = acceptIsPending ? listener.acceptAsync() : null;
            try (Socket rude = new Socket()) {
                rude.connect(listener.localAddress());
                rude.setSoLinger(true, 0);
                rude.getOutputStream().write(1);
            }
            try (Socket next = new Socket()) {
                next.connect(listener.localAddress());

                // A driver may pass over the reset connection, or deliver it.
                TapSocket first = (acceptIsPending ? accepted : listener.acceptAsync()).join();
                TapSocket wanted = first.remoteAddress().equals(next.getLocalSocketAddress())
                        ? first
                        : listener.acceptAsync().join();
                assertThat(wanted.remoteAddress()).isEqualTo(next.getLocalSocketAddress());
            }
        }
    }
}
