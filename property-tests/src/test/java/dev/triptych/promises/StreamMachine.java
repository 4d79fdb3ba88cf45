package dev.triptych.promises;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.triptych.adapters.TaskToAsyncResult;
import dev.triptych.apm.ApmSocket;
import dev.triptych.apm.AsyncResult;
import dev.triptych.apm.IAsyncResult;
import dev.triptych.core.Action;
import dev.triptych.core.CancellationTokenSource;
import dev.triptych.core.ManualTimeProvider;
import dev.triptych.core.ObjectDisposedException;
import dev.triptych.eap.EapSocket;
import dev.triptych.io.Engine;
import dev.triptych.io.HandleClosedException;
import dev.triptych.io.Operation;
import dev.triptych.io.SimulatedDriver;
import dev.triptych.io.SocketHandle;
import dev.triptych.io.TransferCanceledException;
import dev.triptych.promises.StreamModel.Kind;
import dev.triptych.promises.StreamModel.Status;
import dev.triptych.tap.TapSocket;
import dev.triptych.tap.Task;
import io.vavr.collection.Vector;
import java.io.EOFException;
import java.net.SocketTimeoutException;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;

/** One socket of the real engine on the simulated driver, with the test as its peer. */
final class StreamMachine extends Machine {
    private static final Duration LIMIT = Duration.ofSeconds(1);
    private static final Arbitrary<Integer> SIZES = Arbitraries.integers().between(1, 12);

    record Plan(Kind kind, int size, Route route) {}

    private final SimulatedDriver kernel =
            new SimulatedDriver(Effort.SEED, SimulatedDriver.Weather.FAIR, StreamModel.CAPACITY);
    private final Engine engine = kernel.newEngine();
    private final SocketHandle socket = SimulatedDriver.connect(engine);
    private final ManualTimeProvider clock = new ManualTimeProvider();
    private final List<RealTransfer> transfers = new ArrayList<>();
    private StreamModel model = StreamModel.NEW;
    private byte nextByte;

    private StreamMachine() {
        socket.setReadTimeout(LIMIT, clock);
    }

    /** Overlapping reads and writes, of which some are canceled. */
    static Moves<StreamMachine> traffic() {
        var plans = Combinators.combine(Arbitraries.of(Kind.class), SIZES, Arbitraries.of(Route.class))
                .as(Plan::new);
        return Moves.of(StreamMachine::new)
                .with(16, "start", plans, StreamMachine::start)
                .with(6, "the peer sends", SIZES, StreamMachine::peerSends)
                .with(4, "the peer takes", SIZES, StreamMachine::peerTakes)
                .with(4, "cancel", Moves.CHOICE, StreamMachine::cancel);
    }

    static Moves<StreamMachine> interruptions() {
        return traffic()
                .with(6, "cancel", Moves.CHOICE, StreamMachine::cancel)
                .with(2, "let the reads time out", StreamMachine::expire)
                .with(1, "the peer ends its stream", StreamMachine::peerEnds)
                .with(1, "close", StreamMachine::closeSocket);
    }

    static Moves<StreamMachine> misuses() {
        return traffic()
                .with(2, "close", StreamMachine::closeSocket)
                .with(
                        3,
                        "read into a read-only buffer by",
                        Arbitraries.of("APM", "EAP", "TAP"),
                        StreamMachine::readIntoReadOnly)
                .with(3, "end a foreign result", StreamMachine::endForeign);
    }

    /** Promises 3, 4 and 10. */
    void matchesTheModel() {
        eventually(() -> {
            assertEquals(
                    model.transfers().map(StreamModel.Transfer::status),
                    Vector.ofAll(transfers).map(real -> real.status));
            assertEquals(model.in(), Vector.ofAll(kernel.inbound().contents()), "unread");
            assertEquals(model.out(), Vector.ofAll(kernel.outbound().contents()), "sent");
        });
        model.transfers().forEachWithIndex((expected, index) -> {
            RealTransfer real = transfers.get(index);
            if (expected.status() != Status.PENDING) {
                assertEquals(expected.moved(), Vector.ofAll(real.buffer.array()).take(real.buffer.position()));
                assertThat(real.countTold).isIn(null, (long) expected.moved().size());
            }
        });
    }

    @Override
    public void close() {
        engine.close();
        super.close();
    }

    private void start(Plan plan) {
        RealTransfer transfer = new RealTransfer(plan, transfers.size());
        Runnable start =
                () -> plan.route().start(transfer.operation(), transfer.cancellation.token(), transfer::listen);
        if (model.closed()) {
            isNamed(ObjectDisposedException.class, start::run);
            return;
        }
        transfers.add(transfer);
        model = model.started(plan.kind(), plan.size());
        start.run();
    }

    private void peerSends(int count) {
        byte[] bytes = new byte[model.ended() ? 0 : count];
        for (int i = 0; i < bytes.length; i++) {
            bytes[i] = nextByte++;
        }
        model = model.peerSent(Vector.ofAll(bytes));
        kernel.inbound().put(ByteBuffer.wrap(bytes), count);
    }

    private void peerTakes(int count) {
        model = model.peerTook(count);
        kernel.outbound().take(ByteBuffer.allocate(count), count);
    }

    private void peerEnds() {
        model = model.peerEnded();
        kernel.inbound().end();
    }

    private void cancel(int choice) {
        onOneOf(transfers, choice, index -> {
            model = model.canceled(index);
            transfers.get(index).cancellation.cancel();
        });
    }

    private void expire() {
        model = model.readsTimedOut();
        clock.advance(LIMIT);
    }

    private void closeSocket() {
        model = model.afterClose();
        socket.close();
    }

    private void readIntoReadOnly(String pattern) {
        ByteBuffer readOnly = ByteBuffer.allocate(4).asReadOnlyBuffer();
        isNamed(
                IllegalArgumentException.class,
                switch (pattern) {
                    case "APM" ->
                        () -> ApmSocket.of(socket)
                                .beginRead(readOnly, result -> reported.add(new AssertionError()), null);
                    case "EAP" -> () -> EapSocket.of(socket).readAsync(readOnly);
                    default -> () -> TapSocket.of(socket).readAsync(readOnly);
                });
    }

    private void endForeign() {
        IAsyncResult foreign = TaskToAsyncResult.begin(Task.fromResult(1), null, null);
        IAsyncResult ofAnotherOwner =
                AsyncResult.<Integer>begin(this, "Read", null, null, result -> result.trySetResult(1));
        isNamed(IllegalArgumentException.class, () -> ApmSocket.of(socket).endRead(foreign));
        isNamed(IllegalArgumentException.class, () -> ApmSocket.of(socket).endRead(ofAnotherOwner));
        isNamed(IllegalArgumentException.class, () -> TaskToAsyncResult.end(ofAnotherOwner));
    }

    /** A cause in one sentence, and a cure in the next. */
    private static void isNamed(Class<? extends Exception> type, Action misuse) {
        assertThatThrownBy(misuse::run).isInstanceOf(type).hasMessageMatching(".+\\. [A-Z].+\\.");
    }

    private final class RealTransfer {
        final Kind kind;
        final ByteBuffer buffer;
        final CancellationTokenSource cancellation = new CancellationTokenSource();
        Long countTold;
        volatile Status status = Status.PENDING;

        RealTransfer(Plan plan, int index) {
            kind = plan.kind();
            buffer = ByteBuffer.allocate(plan.size());
            StreamModel.payload(index, kind == Kind.WRITE ? plan.size() : 0).forEach(buffer::put);
            buffer.clear();
        }

        Operation<Integer> operation() {
            return switch (kind) {
                case READ -> socket.read(buffer);
                case READ_EXACTLY -> socket.readExactly(buffer);
                case WRITE -> socket.write(buffer);
            };
        }

        void listen(Callable<Integer> end) {
            assertEquals(Status.PENDING, status, "before the listener is told");
            Status ending;
            try {
                int count = end.call();
                countTold = (long) Math.max(count, 0);
                ending = count < 0 ? Status.AT_END : Status.DONE;
            } catch (TransferCanceledException canceled) {
                countTold = canceled.bytesTransferred();
                ending = Status.CANCELED;
            } catch (SocketTimeoutException timeout) {
                countTold = (long) timeout.bytesTransferred;
                ending = Status.TIMED_OUT;
            } catch (EOFException early) {
                ending = Status.AT_END;
            } catch (HandleClosedException closed) {
                ending = Status.CLOSED;
            } catch (Exception other) {
                assertThat(other).hasMessageContaining("not attempted");
                ending = Status.NOT_ATTEMPTED;
            }
            status = ending;
        }
    }
}
