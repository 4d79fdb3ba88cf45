package dev.triptych.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import dev.triptych.core.CancellationTokenSource;
import dev.triptych.core.ObjectDisposedException;
import dev.triptych.core.OperationCanceledException;
import java.io.IOException;
import java.net.BindException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.net.SocketAddress;
import java.net.SocketTimeoutException;
import java.net.StandardSocketOptions;
import java.net.UnknownHostException;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Threads, look-ups and closing, on real sockets with one I/O loop. */
class EngineTest {
    private static final InetAddress LOOPBACK = InetAddress.getLoopbackAddress();

    private final Engine engine = Engine.create(1);
    private final SocketSettings settings = SocketSettings.DEFAULT.withEngine(engine);
    private final List<Socket> peers = new ArrayList<>();
    private ListenerHandle listener;

    @BeforeEach
    void listen() throws IOException {
        listener = ListenerHandle.bind(new InetSocketAddress(LOOPBACK, 0), settings);
    }

    @AfterEach
    void close() throws IOException {
        engine.close();
        for (Socket peer : peers) {
            peer.close();
        }
    }

    private int port() {
        return ((InetSocketAddress) listener.localAddress()).getPort();
    }

    private SocketHandle connection() throws IOException {
        peers.add(new Socket(LOOPBACK, port()));
        return Outcome.of(listener.accept()).join();
    }

    private Outcome<Integer> pendingRead() throws IOException {
        return Outcome.of(connection().read(ByteBuffer.allocate(1)));
    }

    private void sendToAll() throws IOException {
        for (Socket peer : peers) {
            peer.getOutputStream().write(1);
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void callbacksThatAllKeepTheirThreadAllRun(boolean byComputing) throws Exception {
        CountDownLatch allRunning = new CountDownLatch(4);
        List<CompletableFuture<String>> threads = new ArrayList<>();
        for (int i = 0; i < 4; i++) {
            threads.add(pendingRead().thenApply(count -> {
                allRunning.countDown();
                while (allRunning.getCount() > 0) {
                    LockSupport.parkNanos(byComputing ? 0 : 1_000_000);
                }
                return Thread.currentThread().getName();
            }));
        }

        sendToAll();

        assertThat(threads)
                .map(CompletableFuture::join)
                .doesNotHaveDuplicates()
                .allMatch(name -> name.startsWith("triptych-io"));
    }

    @Test
    void anInterruptLeftByACallbackReachesNoOther() throws Exception {
        var first = pendingRead().thenRun(() -> Thread.currentThread().interrupt());
        sendToAll();
        first.join();

        var second = pendingRead().thenApply(count -> Thread.currentThread().isInterrupted());
        sendToAll();

        assertThat(second.join()).isFalse();
    }

    @Test
    void closingTheEngineFailsWhatIsPendingAndEndsItsThreads() throws Exception {
        var read = pendingRead();
        var accept = Outcome.of(listener.accept());

        engine.close();

        assertThat(List.of(read.failure(), accept.failure())).hasOnlyElementsOfType(HandleClosedException.class);
        assertThat(engine.statistics().openHandles()).isZero();
        assertThat(peers.get(0).getInputStream().read()).isEqualTo(-1);
        assertThatThrownBy(this::listen)
                .isInstanceOf(ObjectDisposedException.class)
                .hasMessageContaining("Engine is closed");
        await().until(() -> engine.statistics().threads() == 0);
    }

    @Test
    void aCallbackMayCloseItsOwnEngine() throws Exception {
        var closed = pendingRead().thenRun(engine::close);

        sendToAll();

        closed.join();
        assertThat(listener.isOpen()).isFalse();
    }

    @Test
    void aSlowLookUpBlocksNeitherItsCallerNorItsCancel() throws Exception {
        CompletableFuture<String> lookingUpOn = new CompletableFuture<>();
        CountDownLatch answer = new CountDownLatch(1);
        SocketSettings slow = settings.withResolver(host -> {
            lookingUpOn.complete(Thread.currentThread().getName());
            answer.await();
            return List.of(LOOPBACK);
        });
        CancellationTokenSource cancellation = new CancellationTokenSource();

        var connect = Outcome.of(
                SocketHandle.connect(InetSocketAddress.createUnresolved("slow", port()), slow), cancellation.token());
        assertThat(lookingUpOn.get()).startsWith("triptych-worker");
        cancellation.cancel();

        assertThat(connect.failure()).isInstanceOf(OperationCanceledException.class);
        answer.countDown();
    }

    @Test
    void eachAddressOfANameIsTriedAndFailedAttemptsAreClosed() throws Exception {
        SocketSettings two = settings.withResolver(host -> List.of(InetAddress.getAllByName("::1")[0], LOOPBACK));

        SocketHandle socket = Outcome.of(SocketHandle.connect(InetSocketAddress.createUnresolved("two", port()), two))
                .join();

        assertThat(socket.remoteAddress()).isEqualTo(listener.localAddress());
        assertThat(engine.statistics().openHandles()).isEqualTo(2);
    }

    @Test
    void aNameWithNoAddressFails() {
        SocketSettings none = settings.withResolver(host -> List.of());

        assertThat(Outcome.of(SocketHandle.connect(InetSocketAddress.createUnresolved("none", 1), none))
                        .failure())
                .isInstanceOf(UnknownHostException.class);
    }

    @Test
    void aListenerPassesOptionsToItsConnectionsAndRefusesBadOnesAtOnce() throws Exception {
        SocketAddress any = new InetSocketAddress(LOOPBACK, 0);
        listener = ListenerHandle.bind(any, settings.withOption(StandardSocketOptions.TCP_NODELAY, true));

        assertThat(connection().getOption(StandardSocketOptions.TCP_NODELAY)).isTrue();
        assertThatThrownBy(
                        () -> ListenerHandle.bind(any, settings.withOption(StandardSocketOptions.SO_BROADCAST, true)))
                .hasMessageContaining("SO_BROADCAST");
        assertThatThrownBy(() -> ListenerHandle.bind(listener.localAddress(), settings))
                .isInstanceOf(BindException.class)
                .hasMessageContaining(":" + port());
        assertThat(engine.statistics().openHandles()).isEqualTo(3);
    }

    @Test
    void aNamedDriverThatCannotStartIsAnError() {
        String foreign = Drivers.WINDOWS ? "uring" : "iocp";

        assertThatThrownBy(() -> Drivers.choose(foreign)).hasMessageContainingAll(foreign, "it needs", "auto");
        assertThatThrownBy(() -> Drivers.choose("epoll")).hasMessageContainingAll("epoll", "no such driver");
    }

    @Test
    void aConnectTimeoutCoversTheLookUp() {
        CountDownLatch answer = new CountDownLatch(1);
        SocketSettings slow = settings.withConnectTimeout(Duration.ofMillis(1)).withResolver(host -> {
            answer.await();
            return List.of();
        });

        assertThat(Outcome.of(SocketHandle.connect(InetSocketAddress.createUnresolved("slow", 1), slow))
                        .failure())
                .isInstanceOf(SocketTimeoutException.class);
        answer.countDown();
    }
}
