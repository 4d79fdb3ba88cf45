package dev.triptych.promises;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.triptych.adapters.EventAdapter;
import dev.triptych.adapters.TapInterop;
import dev.triptych.core.IProgress;
import dev.triptych.core.Progress;
import dev.triptych.core.SynchronizationContext;
import dev.triptych.eap.AsyncOperation;
import dev.triptych.eap.AsyncOperationManager;
import dev.triptych.tap.TaskCompletionSource;
import io.vavr.collection.Vector;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicReference;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Combinators;

/** Operations that report bursts of progress and then complete, without waiting for their handlers. */
final class ProgressMachine extends Machine {
    private static final int COMPLETION = -1;

    enum Reporter {
        ASYNC_OPERATION,
        TASK_AS_EVENTS,
        PROGRESS
    }

    record Plan(Reporter reporter, boolean onUi) {}

    private final List<RealOperation> operations = new ArrayList<>();
    /** For each operation, the events that its handlers must see. */
    private Vector<Vector<Integer>> model = Vector.empty();

    static Moves<ProgressMachine> moves() {
        var plans = Combinators.combine(Arbitraries.of(Reporter.class), Arbitraries.of(false, true))
                .as(Plan::new);
        return Moves.of(ProgressMachine::new)
                .with(2, "start", plans, ProgressMachine::start)
                .with(4, "report five times on", Moves.CHOICE, (on, choice) -> on.send(choice, false))
                .with(2, "report five times and complete", Moves.CHOICE, (on, choice) -> on.send(choice, true))
                .with(2, "run one posted item", on -> on.ui.runNext());
    }

    /** Promise 7. */
    void eventsComeInOrder() {
        model.forEachWithIndex((expected, index) -> {
            List<Integer> seen = List.copyOf(operations.get(index).seen);
            assertEquals(expected.take(seen.size()).toJavaList(), seen);
        });
    }

    @Override
    void finish() {
        eventually(() ->
                assertEquals(model, Vector.ofAll(operations).map(real -> Vector.ofAll(List.copyOf(real.seen)))));
        super.finish();
    }

    private void start(Plan plan) {
        model = model.append(Vector.empty());
        inside(plan.onUi() ? ui : null, () -> operations.add(new RealOperation(plan)));
    }

    private void send(int choice, boolean thenComplete) {
        onOneOf(operations, choice, index -> {
            Vector<Integer> before = model.get(index);
            if (!before.contains(COMPLETION)) {
                Vector<Integer> events =
                        Vector.range(before.size(), before.size() + 5).map(step -> step % 100);
                events = thenComplete ? events.append(COMPLETION) : events;
                model = model.update(index, before.appendAll(events));
                events.forEach(operations.get(index).send::report);
            }
        });
    }

    private final class RealOperation {
        final Queue<Integer> seen = new ConcurrentLinkedQueue<>();
        final IProgress<Integer> send;
        private final AtomicBoolean inHandler = new AtomicBoolean();
        private final boolean onUi;

        RealOperation(Plan plan) {
            onUi = plan.onUi();
            send = switch (plan.reporter()) {
                case ASYNC_OPERATION -> byOperation(AsyncOperationManager.createOperation(null));
                case TASK_AS_EVENTS -> byAdapter();
                case PROGRESS -> new Progress<>(this::handle);
            };
        }

        private IProgress<Integer> byOperation(AsyncOperation operation) {
            return event -> {
                if (event == COMPLETION) {
                    operation.postOperationCompleted(() -> handle(event));
                } else {
                    operation.post(() -> handle(event));
                }
            };
        }

        private IProgress<Integer> byAdapter() {
            TaskCompletionSource<String> work = new TaskCompletionSource<>();
            AtomicReference<IProgress<Integer>> progress = new AtomicReference<>();
            EventAdapter<String, String> adapter = TapInterop.toEventsWithProgress((argument, percentage, token) -> {
                progress.set(percentage);
                return work.task();
            });
            adapter.progressChanged().add(args -> handle(args.progressPercentage()));
            adapter.completed().add(args -> handle(COMPLETION));
            adapter.runAsync("");
            return event -> {
                if (event == COMPLETION) {
                    work.setResult("");
                }
                progress.get().report(Math.max(event, 0)); // after the completion, it must be dropped
            };
        }

        @SuppressWarnings("ThreadPriorityCheck") // lets a second handler in, if one is coming
        private void handle(int event) {
            assertThat(inHandler.getAndSet(true))
                    .as("another handler is running")
                    .isFalse();
            assertEquals(onUi ? ui : null, SynchronizationContext.current());
            Thread.yield();
            seen.add(event);
            inHandler.set(false);
        }
    }
}
