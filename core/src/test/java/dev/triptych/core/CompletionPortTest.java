package dev.triptych.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicIntegerArray;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CompletionPortTest {
    private static final Duration LONG = Duration.ofMinutes(1);

    private Threads.Running<CompletionPacket> waiter(CompletionPort port) {
        int before = port.waitingThreads();
        var waiter = Threads.start(port::dequeue);
        Threads.eventually(() -> port.waitingThreads() == before + 1);
        return waiter;
    }

    @Test
    void packetsLeaveInOrderWithAllTheirParts() {
        CompletionPort port = new CompletionPort(1);
        CompletionPacket failed = new CompletionPacket(3, "key", "operation", new IOException());
        port.post(failed);
        IntStream.range(0, 5).forEach(i -> port.post(i, null, null));

        assertThat(port.dequeue()).isEqualTo(failed);
        assertThat(port.dequeueBatch(3, LONG)).map(CompletionPacket::bytes).containsExactly(0, 1, 2);
        assertThat(port.dequeueBatch(3, LONG)).map(CompletionPacket::bytes).containsExactly(3, 4);
        assertThat(port.dequeueBatch(3, Duration.ofMillis(1))).isEmpty();
        assertThat(port.dequeue(Duration.ZERO)).isNull();
        assertThat(port.runningThreads()).isZero();
    }

    @Test
    void theNewestWaiterIsWokenFirst() throws Exception {
        CompletionPort port = new CompletionPort(3);
        var oldest = waiter(port);
        var middle = waiter(port);
        var newest = waiter(port);

        IntStream.range(0, 3).forEach(i -> port.post(i, null, null));

        assertThat(List.of(newest.get(), middle.get(), oldest.get()))
                .map(CompletionPacket::bytes)
                .containsExactly(0, 1, 2);
    }

    @Test
    void aRunningThreadKeepsOthersWaitingAndTakesTheNextPacketItself() throws Exception {
        CompletionPort port = new CompletionPort(1);
        var heldBack = waiter(port);
        AtomicBoolean stop = new AtomicBoolean();
        var runner = Threads.start(() -> {
            port.dequeue();
            Threads.computeUntil(stop);
            return port.dequeue();
        });
        Threads.eventually(() -> port.waitingThreads() == 2);
        port.post(1, null, null);
        Threads.eventually(() -> runner.thread().getState() == Thread.State.RUNNABLE);

        port.post(2, null, null);
        assertThat(port.dequeue(Duration.ofMillis(50)))
                .as("while the only slot is taken")
                .isNull();
        stop.set(true);

        assertThat(runner.get().bytes()).isEqualTo(2);
        assertThat(heldBack.outcome()).isNotDone();
        port.close();
    }

    @ParameterizedTest
    @ValueSource(strings = {"library wait", "latch", "socket", "exit", "leave", "other port"})
    void aThreadThatStopsRunningMakesRoom(String how) throws Exception {
        CompletionPort port = new CompletionPort(1);
        port.post(1, null, null);
        port.post(2, null, null);
        ManualResetEvent event = new ManualResetEvent(false);
        CountDownLatch latch = new CountDownLatch(1);
        AtomicBoolean stop = new AtomicBoolean();
        try (ServerSocket silent = new ServerSocket(0, 1, InetAddress.getLoopbackAddress());
                CompletionPort other = new CompletionPort(1)) {
            other.post(0, null, null);
            Threads.start(() -> {
                port.dequeue();
                switch (how) {
                    case "library wait" -> event.waitOne();
                    case "latch" -> latch.await();
                    case "socket" -> silent.accept().close();
                    case "leave" -> port.leave();
                    case "other port" -> other.dequeue();
                    default -> stop.set(true);
                }
                Threads.computeUntil(stop);
                return null;
            });
            Threads.eventually(() -> port.queuedPackets() == 1);

            assertThat(port.dequeue().bytes()).isEqualTo(2);
        } finally {
            stop.set(true);
            event.set();
            latch.countDown();
        }
    }

    @Test
    void closingFailsWaitersAndLaterCalls() {
        CompletionPort port = new CompletionPort(0);
        var waiter = waiter(port);

        port.close();

        assertThatThrownBy(waiter::get).hasCauseInstanceOf(ObjectDisposedException.class);
        assertThatThrownBy(() -> port.post(0, null, null)).isInstanceOf(ObjectDisposedException.class);
        assertThat(port.concurrency()).isEqualTo(Runtime.getRuntime().availableProcessors());
    }

    @Test
    void anInterruptedWaiterTakesNoPacket() {
        CompletionPort port = new CompletionPort(1);
        var waiter = waiter(port);

        waiter.thread().interrupt();
        assertThatThrownBy(waiter::get).hasCauseInstanceOf(ThreadInterruptedException.class);
        port.post(7, null, null);

        assertThat(port.dequeue().bytes()).isEqualTo(7);
    }

    @Test
    void racingTimeoutsLoseAndDoubleNoPacket() throws Exception {
        int count = 200_000;
        CompletionPort port = new CompletionPort(2);
        AtomicIntegerArray taken = new AtomicIntegerArray(count);
        CountDownLatch left = new CountDownLatch(count);
        Callable<Void> consume = () -> {
            while (left.getCount() > 0) {
                for (CompletionPacket packet : port.dequeueBatch(3, Duration.ofNanos(20_000))) {
                    taken.incrementAndGet(packet.bytes());
                    left.countDown();
                }
            }
            return null;
        };
        var consumers = Stream.generate(() -> Threads.start(consume)).limit(4).toList();

        IntStream.range(0, count).forEach(i -> port.post(i, null, null));
        for (var consumer : consumers) {
            consumer.get();
        }

        assertThat(IntStream.range(0, count).map(taken::get).distinct()).containsExactly(1);
    }
}
