package dev.triptych.proofs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.triptych.adapters.ApmInterop;
import dev.triptych.adapters.TaskToAsyncResult;
import dev.triptych.apm.ApmSocket;
import dev.triptych.apm.AsyncCallback;
import dev.triptych.apm.IAsyncResult;
import dev.triptych.core.CancellationTokenSource;
import dev.triptych.core.ErrorHandler;
import dev.triptych.core.Scope;
import dev.triptych.tap.TapSocket;
import dev.triptych.tap.Task;
import dev.triptych.tap.TaskCompletionSource;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.Arrays;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.atomic.AtomicReference;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What is particular to one view. */
class SocketViewsTest {
    @AutoClose
    private final Loopback link = new Loopback();

    private final ApmSocket apm = ApmSocket.of(link.socket);
    private final TapSocket tap = TapSocket.of(link.socket);
    private final ByteBuffer buffer = ByteBuffer.allocate(1);

    @Test
    void waitingDataIsReadWithoutATripThroughTheQueue() throws IOException {
        link.send((byte) 1, (byte) 2);
        link.awaitData();
        AtomicReference<Thread> calledOn = new AtomicReference<>();

        assertThat(apm.beginRead(buffer, r -> calledOn.set(Thread.currentThread()), null)
                        .completedSynchronously())
                .isTrue();
        assertThat(calledOn).hasValue(Thread.currentThread());
        assertThat(tap.readAsync(buffer.clear()).isCompleted()).isTrue();
    }

    @Test
    void aTokenCanceledBeforehandConsumesNothingThoughDataIsWaiting() throws IOException {
        link.send((byte) 1);
        link.awaitData();

        assertThat(tap.readAsync(buffer, new CancellationTokenSource(Duration.ZERO).token())
                        .isCanceled())
                .isTrue();
        assertThat(tap.readAsync(buffer).join()).isEqualTo(1);
    }

    @Test
    void aCallbackMayBlockInEndOnItsOwnSocket() throws IOException {
        TaskCompletionSource<Integer> second = new TaskCompletionSource<>();
        apm.beginRead(
                buffer,
                first -> {
                    IAsyncResult next = apm.beginRead(buffer.clear(), null, null);
                    link.send((byte) 2);
                    second.setResult(apm.endRead(next));
                },
                null);

        link.send((byte) 1);

        assertThat(second.task().join()).isEqualTo(1);
    }

    @Test
    void endRefusesTheResultOfAnotherOperation() throws IOException {
        IAsyncResult write = apm.beginWrite(buffer, null, null);

        assertThatThrownBy(() -> apm.endRead(write))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageContaining("beginWrite");
        assertThat(apm.endWrite(write)).isEqualTo(apm.endWrite(write)).isEqualTo(1);
    }

    @Test
    void aCallbackThatThrowsLaterOrAtOnceReachesTheErrorHandlerAndTheSocketLivesOn() throws Exception {
        BlockingQueue<Throwable> handled = new LinkedBlockingQueue<>();
        AsyncCallback throwing = result -> {
            throw new IOException("read " + apm.endRead(result) + ", synchronous " + result.completedSynchronously());
        };
        Scope handler = ErrorHandler.install(handled::add);
        try (handler) {
            apm.beginRead(buffer, throwing, null);
            link.send((byte) 1, (byte) 2);
            assertThat(handled.take()).hasMessage("read 1, synchronous false");
            apm.beginRead(buffer.clear(), throwing, null);
            assertThat(handled.take()).hasMessage("read 1, synchronous true");
        }
    }

    @Test
    void endRefusesNullAndTheResultOfATask() {
        assertThatThrownBy(() -> apm.endRead(null))
                .isInstanceOf(NullPointerException.class)
                .hasMessageContaining("Begin returned");
        assertThatThrownBy(() -> apm.endRead(TaskToAsyncResult.begin(Task.fromResult(1), null, null)))
                .isInstanceOf(IllegalArgumentException.class);
    }

    @Test
    void aLoopOnTheFlagReadsEveryWaitingByteSynchronously() throws IOException {
        link.send(new byte[1000]);
        link.awaitData();

        for (int i = 0; i < 1000; i++) {
            assertThat(apm.beginRead(buffer.clear(), result -> {}, null).completedSynchronously())
                    .isTrue();
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aCopyOntoItsOwnSocketIsAnEcho(boolean byBeginEnd) throws IOException {
        byte[] data = Rig.randomBytes(3_000_000);
        Task<Long> copy = byBeginEnd
                ? ApmInterop.fromAsync((callback, state) -> apm.beginCopy(apm, callback, state), apm::endCopy)
                : tap.copyToAsync(tap);

        link.sendAll(data);

        assertThat(Arrays.equals(link.peer.getInputStream().readNBytes(data.length), data))
                .isTrue();
        assertThat(copy.join()).isEqualTo(data.length);
    }
}
