package dev.triptych.promises;

import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.triptych.adapters.EapInterop;
import dev.triptych.adapters.EventAdapter;
import dev.triptych.adapters.TapInterop;
import dev.triptych.apm.ApmSocket;
import dev.triptych.io.Engine;
import dev.triptych.io.EngineSettings;
import dev.triptych.io.SimulatedDriver;
import dev.triptych.io.SocketHandle;
import dev.triptych.io.Wire;
import dev.triptych.tap.Task;
import dev.triptych.tap.TaskCompletionSource;
import dev.triptych.tap.TaskScheduler;
import io.vavr.collection.Vector;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import net.jqwik.api.Arbitraries;

/** Reads that wait on one I/O loop, callbacks that keep their thread, and waits that could never end. */
final class WaitsMachine extends Machine {
    enum Callback {
        RETURNS,
        BLOCKS_IN_THE_LIBRARY,
        BLOCKS_IN_THE_JDK
    }

    enum Deadlock {
        CONTINUATION,
        EVENTS_AS_TASK,
        OWN_TASK
    }

    /** The model of a read. */
    record Read(Callback callback, boolean fed, boolean released) {
        boolean keepsThread() {
            return fed && !released && callback != Callback.RETURNS;
        }
    }

    private final SimulatedDriver kernel = new SimulatedDriver(Effort.SEED, SimulatedDriver.Weather.FAIR, 1);
    private final Engine engine = kernel.newEngine();
    private final int spareThreads = EngineSettings.DEFAULT.maxThreads() - 1;
    private final List<RealRead> reads = new ArrayList<>();
    private Vector<Read> model = Vector.empty();

    static Moves<WaitsMachine> moves() {
        return Moves.of(WaitsMachine::new)
                .with(4, "read, with a callback that", Arbitraries.of(Callback.class), WaitsMachine::read)
                .with(4, "feed", Moves.CHOICE, WaitsMachine::feed)
                .with(1, "release", Moves.CHOICE, WaitsMachine::release)
                .with(1, "block on", Arbitraries.of(Deadlock.class), WaitsMachine::deadlock);
    }

    /** Promise 8. */
    void onlyBlockedCallbacksHoldThreads() {
        eventually(() -> {
            assertEquals(model.map(Read::fed), Vector.ofAll(reads).map(read -> read.calledBack), "called back");
            if (model.nonEmpty()) {
                assertEquals(
                        spareThreads - model.count(Read::keepsThread),
                        engine.statistics().availableThreads());
            }
        });
    }

    @Override
    public void close() {
        reads.forEach(read -> read.gate.complete(""));
        engine.close();
        super.close();
    }

    private void read(Callback callback) {
        model = model.append(new Read(callback, false, false));
        SocketHandle socket = SimulatedDriver.connect(engine);
        RealRead read = new RealRead(kernel.inbound());
        SimulatedDriver.connect(engine);
        reads.add(read);
        ApmSocket.of(socket)
                .beginRead(
                        ByteBuffer.allocate(1),
                        result -> {
                            outcomeOf(() -> ApmSocket.of(socket).endRead(result));
                            read.calledBack = true;
                            switch (callback) {
                                case RETURNS -> {}
                                case BLOCKS_IN_THE_LIBRARY ->
                                    Task.from(read.gate).join();
                                case BLOCKS_IN_THE_JDK -> read.gate.join();
                            }
                        },
                        null);
    }

    private void feed(int choice) {
        onOneOf(reads, choice, index -> {
            model = model.update(index, (Read read) -> new Read(read.callback(), true, read.released()));
            reads.get(index).wire.put(ByteBuffer.allocate(1), 1);
        });
    }

    private void release(int choice) {
        onOneOf(reads, choice, index -> {
            model = model.update(index, (Read read) -> new Read(read.callback(), read.fed(), true));
            reads.get(index).gate.complete("");
        });
    }

    private void deadlock(Deadlock kind) {
        assertThatThrownBy(() -> inside(ui, () -> neverEnding(kind).join()))
                .isInstanceOf(IllegalStateException.class)
                .hasMessageMatching("Deadlock: .+\\. Continue .+");
    }

    private Task<?> neverEnding(Deadlock kind) {
        return switch (kind) {
            case CONTINUATION ->
                Task.completedTask()
                        .continueWith(done -> 1, TaskScheduler.of(ui))
                        .map(one -> one);
            case EVENTS_AS_TASK -> {
                EventAdapter<String, String> events = TapInterop.toEvents((text, token) -> Task.fromResult(text));
                yield EapInterop.fromEvent(events, events.completed(), state -> events.runAsync("", state));
            }
            case OWN_TASK -> {
                TaskCompletionSource<String> source = new TaskCompletionSource<>();
                List<Task<?>> self = new ArrayList<>();
                self.add(source.task().map(text -> self.get(0).join()));
                source.setResult("");
                yield self.get(0);
            }
        };
    }

    private static final class RealRead {
        final Wire wire;
        final CompletableFuture<String> gate = new CompletableFuture<>();
        volatile boolean calledBack;

        RealRead(Wire wire) {
            this.wire = wire;
        }
    }
}
