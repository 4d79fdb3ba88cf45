package dev.triptych.proofs;

import static dev.triptych.core.CancellationToken.NONE;
import static dev.triptych.proofs.View.failureOf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.triptych.core.CancellationTokenSource;
import dev.triptych.core.ManualTimeProvider;
import dev.triptych.core.ObjectDisposedException;
import dev.triptych.core.OperationCanceledException;
import dev.triptych.core.ThreadPool;
import dev.triptych.io.HandleClosedException;
import dev.triptych.io.ListenerHandle;
import dev.triptych.io.SocketHandle;
import dev.triptych.io.TransferCanceledException;
import java.io.EOFException;
import java.io.IOException;
import java.net.ConnectException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.NetworkInterface;
import java.net.SocketException;
import java.net.SocketTimeoutException;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** What every driver and pattern promises of a real socket. */
@ParameterizedClass
@MethodSource("dev.triptych.proofs.Rig#driversAndViews")
class SocketContractTest {
    /** More than loopback's kernel buffers hold, so that a write of it stays pending. */
    private static final int HUGE = 32 << 20;

    @AutoClose
    private final Loopback link;

    private final SocketHandle socket;
    private final CancellationTokenSource cancellation = new CancellationTokenSource();
    private final ByteBuffer buffer = ByteBuffer.allocate(16);
    private final View view;

    SocketContractTest(String driver, View view) {
        link = new Loopback(driver);
        socket = link.socket;
        this.view = view;
    }

    @ParameterizedTest
    @CsvSource({"127.0.0.1,false", "127.0.0.1,true", "::1,false", "::1,true"})
    void bytesCrossIntactAndAHalfCloseLeavesTheOtherWayOpen(String host, boolean direct) throws IOException {
        InetAddress address = InetAddress.getByName(host);
        assumeTrue(NetworkInterface.getByInetAddress(address) != null);
        ListenerHandle listener = ListenerHandle.bind(new InetSocketAddress(address, 0), link.settings);
        var accepted = view.accept(listener, NONE);
        SocketHandle client =
                view.connect(listener.localAddress(), link.settings, NONE).join();
        SocketHandle server = accepted.join();
        byte[] data = Rig.randomBytes(8_000_001);
        ByteBuffer out = direct
                ? ByteBuffer.allocateDirect(data.length).put(data).flip()
                : ByteBuffer.wrap(data).asReadOnlyBuffer();
        ByteBuffer in = direct ? ByteBuffer.allocateDirect(data.length + 1) : ByteBuffer.allocate(data.length + 1);

        var write = view.write(client, out);
        var shutdown = view.shutdownOutput(client);
        long total = 0;
        for (int count; (count = view.read(server, in).join()) > 0; ) {
            total += count;
        }

        assertThat(in.flip().equals(ByteBuffer.wrap(data))).isTrue();
        assertThat(write.join()).isEqualTo(total);
        assertThat(shutdown.join()).isNull();
        assertThat(view.read(server, buffer).join()).isEqualTo(-1);
        assertThat(failureOf(view.write(client, buffer))).hasMessageContaining("shut down");
        assertThat(view.write(server, ByteBuffer.allocate(1)).join())
                .isEqualTo(view.read(client, buffer).join());
        assertThat(server.remoteAddress()).isEqualTo(client.localAddress());
    }

    @Test
    void aHostNameIsLookedUp() {
        int port = ((InetSocketAddress) link.listener.localAddress()).getPort();

        SocketHandle client = view.connect(InetSocketAddress.createUnresolved("localhost", port), link.settings, NONE)
                .join();

        assertThat(client.remoteAddress()).isEqualTo(link.listener.localAddress());
    }

    @Test
    void aRefusedConnectNamesItsAddressAndLeavesNoSocket() {
        link.listener.close();

        assertThat(failureOf(view.connect(link.listener.localAddress(), link.settings, NONE)))
                .isInstanceOf(ConnectException.class)
                .hasMessageContaining(link.listener.localAddress().toString());
        assertThat(link.engine.statistics().openHandles()).isEqualTo(1);
    }

    @Test
    void overlappingReadsGetTheirBytesInCallOrderThroughAnyView() throws IOException {
        List<ByteBuffer> buffers =
                Stream.generate(() -> ByteBuffer.allocate(1)).limit(3).toList();
        var reads = List.of(
                view.read(socket, buffers.get(0)),
                new ApmView().read(socket, buffers.get(1)),
                view.read(socket, buffers.get(2)));

        link.send((byte) 1, (byte) 2, (byte) 3);

        assertThat(reads).map(CompletableFuture::join).containsOnly(1);
        assertThat(buffers).map(one -> (int) one.get(0)).containsExactly(1, 2, 3);
    }

    @Test
    void overlappingWritesAreEachSentWhole() throws IOException {
        byte[] data = Rig.randomBytes(HUGE);
        var writes = IntStream.range(0, 8)
                .mapToObj(i -> view.write(socket, ByteBuffer.wrap(data, i * (HUGE / 8), HUGE / 8)))
                .toList();

        assertThat(Arrays.equals(link.peer.getInputStream().readNBytes(HUGE), data))
                .isTrue();
        assertThat(writes).map(CompletableFuture::join).containsOnly(HUGE / 8);
    }

    @Test
    void aCanceledReadLeavesItsBufferAndTheBytesAlone() throws IOException {
        ByteBuffer abandoned = ByteBuffer.allocate(4);
        var canceled = view.read(socket, abandoned, cancellation.token());

        cancellation.cancel();
        assertThat(failureOf(canceled)).isInstanceOf(OperationCanceledException.class);
        link.send((byte) 9);

        assertThat(view.read(socket, buffer).join()).isEqualTo(1);
        assertThat(abandoned).isEqualTo(ByteBuffer.allocate(4));
    }

    @Test
    void cancelsThatRaceWithDataLoseNoByte() {
        byte[] data = Rig.randomBytes(3000);
        ByteBuffer in = ByteBuffer.allocate(data.length);
        ThreadPool.queueUserWorkItem(() -> {
            for (byte one : data) {
                link.send(one);
            }
        });

        while (in.hasRemaining()) {
            CancellationTokenSource once = new CancellationTokenSource();
            int before = in.position();
            var read = view.read(socket, in, once.token());
            once.cancel();
            int reported = failureOf(read) instanceof OperationCanceledException ? 0 : read.join();
            assertThat(in.position() - before).isEqualTo(reported);
        }

        assertThat(in.array()).isEqualTo(data);
    }

    @Test
    void aCanceledWriteTellsHowManyBytesMovedAndFailsTheNext() throws IOException {
        ByteBuffer huge = ByteBuffer.allocate(HUGE);
        var canceled = view.write(socket, huge, cancellation.token());
        var behind = view.write(socket, buffer);

        cancellation.cancel();

        long moved = ((TransferCanceledException) failureOf(canceled)).bytesTransferred();
        assertThat(failureOf(behind)).hasMessageContaining("part-way");
        socket.close();
        assertThat(moved)
                .isPositive()
                .isEqualTo(huge.position())
                .isEqualTo(link.peer.getInputStream().readAllBytes().length);
    }

    @Test
    void aCanceledExactReadShowsTheBytesItGot() throws IOException {
        link.send((byte) 9);
        link.awaitData();
        var read = view.readExactly(socket, buffer.limit(3), cancellation.token());

        cancellation.cancel();

        assertThat(((TransferCanceledException) failureOf(read)).bytesTransferred())
                .isEqualTo(buffer.position())
                .isEqualTo(1);
        link.sendAll(new byte[] {8, 7, 6});
        assertThat(view.readExactly(socket, buffer, NONE).join()).isEqualTo(2);
        assertThat(failureOf(view.readExactly(socket, buffer.limit(9), NONE))).isInstanceOf(EOFException.class);
        assertThat(buffer.flip()).isEqualTo(ByteBuffer.wrap(new byte[] {9, 8, 7, 6}));
    }

    @Test
    void aGatheringWriteSendsSmallAndLargePartsInOrder() throws IOException {
        byte[] data = Rig.randomBytes(9_000_000);
        List<ByteBuffer> parts = new ArrayList<>();
        for (int at = 0, size = 0; at < data.length; at += size) {
            size = Math.min(data.length - at, parts.size() % 100 == 99 ? 1_000_000 : parts.size() % 7 * 900);
            parts.add(
                    parts.size() % 3 == 0
                            ? ByteBuffer.allocateDirect(size)
                                    .put(data, at, size)
                                    .flip()
                            : ByteBuffer.wrap(data, at, size));
        }

        var write = view.writeAll(socket, parts);

        assertThat(Arrays.equals(link.peer.getInputStream().readNBytes(data.length), data))
                .isTrue();
        assertThat(write.join()).isEqualTo(data.length);
        assertThat(parts).noneMatch(ByteBuffer::hasRemaining);
    }

    @Test
    void aTimeoutLosesNothingAndLeavesTheSocketUsable() throws IOException {
        ManualTimeProvider clock = new ManualTimeProvider();
        socket.setReadTimeout(Duration.ofSeconds(1), clock);
        socket.setWriteTimeout(Duration.ofSeconds(1), clock);
        ByteBuffer huge = ByteBuffer.allocate(HUGE);
        var read = view.read(socket, buffer);
        var write = view.write(socket, huge);

        clock.advance(Duration.ofSeconds(1));

        assertThat(failureOf(read)).isInstanceOf(SocketTimeoutException.class);
        assertThat(((SocketTimeoutException) failureOf(write)).bytesTransferred).isEqualTo(huge.position());
        var next = view.read(socket, buffer);
        link.send((byte) 1);
        assertThat(next.join()).isEqualTo(1);
        assertThat(clock.activeTimers()).isZero();
    }

    @Test
    void closingTheEngineFailsEachPendingOperation() {
        var pending = List.of(view.read(socket, ByteBuffer.allocateDirect(1)), view.accept(link.listener, NONE));

        link.engine.close();

        assertThat(pending).map(View::failureOf).hasOnlyElementsOfType(HandleClosedException.class);
    }

    @Test
    void aCanceledAcceptTakesNoConnection() {
        var canceled = view.accept(link.listener, cancellation.token());

        cancellation.cancel();
        assertThat(failureOf(canceled)).isInstanceOf(OperationCanceledException.class);
        SocketHandle client =
                view.connect(link.listener.localAddress(), link.settings, NONE).join();

        assertThat(view.accept(link.listener, NONE).join().remoteAddress()).isEqualTo(client.localAddress());
    }

    @Test
    void closeFailsEachPendingOperationAndRefusesMore() {
        var pending = List.of(
                view.read(socket, buffer),
                view.read(socket, ByteBuffer.allocate(1)),
                view.write(socket, ByteBuffer.allocate(HUGE)));

        socket.close();

        assertThat(pending).map(View::failureOf).hasOnlyElementsOfType(HandleClosedException.class);
        assertThatThrownBy(() -> view.read(socket, buffer))
                .isInstanceOf(ObjectDisposedException.class)
                .hasMessageContaining("is closed");
    }

    @Test
    void aResetFailsThePendingRead() throws IOException {

        var read = view.read(socket, buffer);

        link.peer.setSoLinger(true, 0);
        link.peer.close();

        assertThat(failureOf(read)).isInstanceOf(SocketException.class);
        assertThat(failureOf(view.write(socket, buffer))).isInstanceOf(SocketException.class);
    }

    @Test
    void aReadOnlyBufferIsNamedAndConsumesNothing() throws IOException {
        link.send((byte) 1);

        assertThatThrownBy(() -> view.read(socket, buffer.asReadOnlyBuffer())).hasMessageContaining("read-only");
        assertThat(view.read(socket, buffer).join()).isEqualTo(1);
    }

    @Test
    void aReadOfNoBytesWaitsForDataAndConsumesNone() throws IOException {
        var waiting = view.read(socket, ByteBuffer.allocate(0));
        assertThat(waiting).isNotDone();

        link.send((byte) 1);

        assertThat(waiting.join()).isZero();
        assertThat(view.read(socket, ByteBuffer.allocate(0)).join()).isZero();
        assertThat(view.read(socket, buffer).join()).isEqualTo(1);
    }

    @Test
    void aCallbackThatBlocksOnASecondReadOfItsOwnSocketGetsIt() throws IOException {
        var second = view.read(socket, buffer).thenApply(first -> {
            var next = view.read(socket, buffer);
            ThreadPool.queueUserWorkItem(() -> link.send((byte) 2, (byte) 3));
            return Thread.currentThread().getName().startsWith("triptych-io") ? next.join() : -1;
        });

        link.send((byte) 1);

        assertThat(second.join()).isEqualTo(2);
    }
}
