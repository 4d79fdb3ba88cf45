package dev.triptych.promises;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.triptych.adapters.Callbacks;
import dev.triptych.core.CancellationToken;
import dev.triptych.core.CancellationTokenSource;
import dev.triptych.core.ManualTimeProvider;
import dev.triptych.io.Engine;
import dev.triptych.io.SimulatedDriver;
import dev.triptych.io.SocketHandle;
import dev.triptych.tap.TapSocket;
import dev.triptych.tap.Task;
import dev.triptych.tap.TaskCompletionSource;
import dev.triptych.tap.sync.SemaphoreSlim;
import io.vavr.collection.Vector;
import java.lang.ref.WeakReference;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import net.jqwik.api.Arbitraries;

/** Short waits that are tied to a token, a task, a clock, a semaphore and a socket that all outlive them. */
final class LeftoversMachine extends Machine {
    private static final Duration LONG = Duration.ofDays(1);

    enum Wait {
        WHEN_ANY(0),
        WAIT_ASYNC(1),
        WAIT_ASYNC_ON_THE_LASTING_TASK(1),
        WITH_TIMEOUT(1),
        DELAY(1),
        SEMAPHORE(1),
        CALLBACK(0),
        CONTINUATION(0),
        READ(1);

        final int timers;

        Wait(int timers) {
            this.timers = timers;
        }
    }

    private final CancellationToken lastingToken = new CancellationTokenSource().token();
    private final Task<String> lastingTask = new TaskCompletionSource<String>().task();
    private final ManualTimeProvider clock = new ManualTimeProvider();
    private final SemaphoreSlim semaphore = new SemaphoreSlim(0);
    private final Engine engine = new SimulatedDriver(Effort.SEED, SimulatedDriver.Weather.FAIR, 1).newEngine();
    private final SocketHandle socket = SimulatedDriver.connect(engine);
    private final List<Runnable> endings = new ArrayList<>();
    private final List<WeakReference<Object>> made = new ArrayList<>();
    /** The waits that have not been ended. */
    private Vector<Wait> model = Vector.empty();

    private LeftoversMachine() {
        socket.setReadTimeout(LONG, clock);
    }

    static Moves<LeftoversMachine> moves() {
        return Moves.of(LeftoversMachine::new)
                .with(3, "start", Arbitraries.of(Wait.class), LeftoversMachine::start)
                .with(2, "end", Moves.CHOICE, LeftoversMachine::end);
    }

    /** Promise 9. */
    void onlyPendingWaitsHaveTimers() {
        eventually(() -> {
            assertEquals(model.map(wait -> wait.timers).sum().intValue(), clock.activeTimers(), "timers");
            assertEquals(model.count(Wait.READ::equals), engine.statistics().pendingOperations(), "operations");
        });
    }

    @Override
    void finish() {
        while (model.nonEmpty()) {
            end(0);
        }
        onlyPendingWaitsHaveTimers();
        eventually(() -> {
            System.gc();
            assertThat(made.stream().map(WeakReference::get).filter(Objects::nonNull))
                    .isEmpty();
        });
        super.finish();
    }

    @Override
    public void close() {
        engine.close();
        super.close();
    }

    private void start(Wait wait) {
        TaskCompletionSource<String> work = new TaskCompletionSource<>();
        CancellationTokenSource linked = CancellationTokenSource.createLinkedTokenSource(lastingToken);
        Task<?> task = switch (wait) {
            case WHEN_ANY -> Task.whenAny(lastingTask, work.task());
            case WAIT_ASYNC -> work.task().waitAsync(LONG, clock, lastingToken);
            case WAIT_ASYNC_ON_THE_LASTING_TASK -> lastingTask.waitAsync(LONG, clock, linked.token());
            case WITH_TIMEOUT -> Task.withTimeout(LONG, clock, token -> work.task(), lastingToken);
            case DELAY -> Task.delay(LONG, clock, linked.token());
            case SEMAPHORE -> semaphore.waitAsync(LONG, clock, linked.token());
            case CALLBACK ->
                Callbacks.fromCallback(
                        lastingToken,
                        sink -> work.task().map(value -> {
                            sink.success(value);
                            return value;
                        }));
            case CONTINUATION -> lastingTask.continueWith(done -> "", linked.token());
            case READ -> TapSocket.of(socket).readAsync(ByteBuffer.allocate(1), linked.token());
        };
        made.addAll(List.of(new WeakReference<>(task), new WeakReference<>(linked)));
        model = model.append(wait);
        endings.add(() -> {
            work.setResult("");
            linked.cancel();
            eventually(() -> assertThat(task.isCompleted()).isTrue());
        });
    }

    private void end(int choice) {
        onOneOf(endings, choice, index -> {
            model = model.removeAt(index);
            endings.remove(index).run();
        });
    }
}
