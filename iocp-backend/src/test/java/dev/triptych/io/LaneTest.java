package dev.triptych.io;

import static org.assertj.core.api.Assertions.assertThat;

import dev.triptych.core.CancellationTokenSource;
import dev.triptych.core.OperationCanceledException;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.ByteBuffer;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** The shared code above the drivers, in the orders that a real kernel produces only now and then. */
class LaneTest {
    private final ScriptedDriver kernel = new ScriptedDriver();
    private final Engine engine = new Engine(new Drivers(kernel, ""), EngineSettings.DEFAULT.withIoThreads(1));
    private final CancellationTokenSource cancellation = new CancellationTokenSource();
    private final ByteBuffer buffer = ByteBuffer.allocate(10);
    private final SocketHandle socket = Outcome.of(SocketHandle.connect(
                    new InetSocketAddress(InetAddress.getLoopbackAddress(), 1),
                    SocketSettings.DEFAULT.withEngine(engine)))
            .join();

    @AfterEach
    void engineStops() {
        engine.close();
    }

    @Test
    void readKeepsItsBytesWhenCancelArrivesTooLate() throws Exception {
        var read = Outcome.of(socket.read(buffer), cancellation.token());

        cancellation.cancel();
        assertThat(kernel.cancels).hasValue(1);
        assertThat(read).as("the kernel still has the buffer").isNotDone();
        kernel.transfer(3);

        assertThat(read.join()).isEqualTo(3);
    }

    @Test
    void aShortWriteGoesOnBeforeTheNextBegins() throws Exception {
        var first = Outcome.of(socket.write(buffer));
        var second = Outcome.of(socket.write(ByteBuffer.allocate(2)));

        kernel.transfer(4);
        assertThat(kernel.awaitPending().buffer()).isSameAs(buffer);
        kernel.transfer(6);
        kernel.transfer(2);

        assertThat(List.of(first.join(), second.join())).containsExactly(10, 2);
    }

    @Test
    void aWriteThatStopsPartWayFailsThoseBehindItAndCanBeResumed() throws Exception {
        var stopped = Outcome.of(socket.write(buffer), cancellation.token());
        ByteBuffer unsent = ByteBuffer.allocate(2);
        var behind = Outcome.of(socket.write(unsent));
        var shutdown = Outcome.of(socket.shutdownOutput());

        cancellation.cancel();
        kernel.abortAfter(4);

        assertThat(stopped.failure())
                .isInstanceOfSatisfying(
                        TransferCanceledException.class,
                        e -> assertThat(e.bytesTransferred()).isEqualTo(4));
        assertThat(behind.failure()).isInstanceOf(IOException.class).hasMessageContaining("part-way");
        assertThat(shutdown.failure()).as("a cut stream must not end cleanly").isInstanceOf(IOException.class);
        assertThat(unsent.position()).isZero();

        var rest = Outcome.of(socket.write(buffer));
        kernel.transfer(6);
        assertThat(rest.join()).isEqualTo(6);
    }

    @Test
    void aWriteCanceledBeforeItsFirstByteLetsTheNextGo() throws Exception {
        var canceled = Outcome.of(socket.write(buffer), cancellation.token());
        var next = Outcome.of(socket.write(ByteBuffer.allocate(2)));

        cancellation.cancel();
        kernel.abortAfter(0);
        kernel.transfer(2);

        assertThat(canceled.failure()).isInstanceOf(OperationCanceledException.class);
        assertThat(next.join()).isEqualTo(2);
    }

    @Test
    void cancelingAQueuedReadLeavesThePendingOneAlone() throws Exception {
        var pending = Outcome.of(socket.read(buffer));
        var queued = Outcome.of(socket.read(ByteBuffer.allocate(1)), cancellation.token());

        cancellation.cancel();

        assertThat(queued.failure()).isInstanceOf(OperationCanceledException.class);
        assertThat(kernel.cancels).hasValue(0);
        kernel.transfer(1);
        assertThat(pending.join()).isEqualTo(1);
        assertThat(kernel.hasPending()).isFalse();
    }

    @Test
    void anAbortThatNobodyAskedForIsRetried() throws Exception {
        var read = Outcome.of(socket.read(buffer));

        kernel.abortAfter(0);
        kernel.transfer(5);

        assertThat(read.join()).isEqualTo(5);
    }

    @Test
    void closeWaitsForTheKernelToGiveTheBufferBack() throws Exception {
        var pending = Outcome.of(socket.read(buffer));
        var queued = Outcome.of(socket.read(ByteBuffer.allocate(1)));

        socket.close();
        assertThat(pending).isNotDone();
        kernel.transfer(2);

        assertThat(pending.join()).isEqualTo(2);
        assertThat(queued.failure()).isInstanceOf(HandleClosedException.class);
    }

    @Test
    void aLargeHeapBufferReachesTheDriverInBoundedPieces() throws Exception {
        ByteBuffer large = ByteBuffer.allocate(32 << 20);
        var write = Outcome.of(socket.write(large));

        for (int left = large.capacity(); left > 0; ) {
            int piece = kernel.awaitPending().buffer().remaining();
            assertThat(piece).isBetween(1, 256 * 1024);
            kernel.transfer(piece);
            left -= piece;
        }

        assertThat(write.join()).isEqualTo(large.position()).isEqualTo(32 << 20);
    }
}
