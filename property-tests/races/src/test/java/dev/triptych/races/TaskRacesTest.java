package dev.triptych.races;

import static dev.triptych.races.Race.explore;
import static dev.triptych.races.Race.together;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.triptych.core.CancellationTokenSource;
import dev.triptych.tap.Task;
import dev.triptych.tap.TaskCompletionSource;
import dev.triptych.tap.TaskScheduler;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import org.junit.jupiter.api.Test;

class TaskRacesTest {
    @Test
    void oneCompleterWinsAndItsValueStays() {
        explore(() -> {
            var source = new TaskCompletionSource<Integer>();
            var sumOfWinners = new AtomicInteger();
            together(
                    () -> sumOfWinners.addAndGet(source.trySetResult(1) ? 1 : 0),
                    () -> sumOfWinners.addAndGet(source.trySetResult(2) ? 2 : 0));
            assertEquals(sumOfWinners.get(), source.task().join());
        });
    }

    @Test
    void continuationsThatRaceTheCompletionRunOnceEach() {
        explore(() -> {
            var source = new TaskCompletionSource<Integer>();
            var sum = new AtomicInteger();
            together(
                    () -> source.task().map(sum::addAndGet),
                    () -> source.task().map(value -> sum.addAndGet(10 * value)),
                    () -> source.setResult(1));
            assertEquals(11, sum.get());
        });
    }

    @Test
    void combinatorsSeeInputsThatEndAsTheyAttach() {
        explore(() -> {
            var first = new TaskCompletionSource<Integer>();
            var second = new TaskCompletionSource<Integer>();
            var all = new AtomicReference<Task<List<Integer>>>();
            var any = new AtomicReference<Task<?>>();
            together(
                    () -> {
                        any.set(Task.whenAny(first.task(), second.task()));
                        all.set(Task.whenAll(first.task(), second.task()));
                    },
                    () -> {
                        second.setResult(2);
                        first.setResult(1);
                    });
            assertTrue(any.get().isCompleted() && all.get().isCompleted());
            assertEquals(List.of(1, 2), all.get().join());
        });
    }

    @Test
    void whenAnyHasOneWinnerThatIsComplete() {
        explore(() -> {
            var first = new TaskCompletionSource<Integer>();
            var second = new TaskCompletionSource<Integer>();
            var told = new AtomicInteger();
            Task<Integer> winner = Task.whenAny(first.task(), second.task())
                    .map(task -> task.isCompleted() ? told.incrementAndGet() : -1);
            together(() -> first.setResult(1), () -> second.setResult(2));
            assertEquals(List.of(1, 1), List.of(told.get(), winner.join()));
        });
    }

    @Test
    void aContinuationSurvivesANeighborThatLeaves() {
        explore(() -> {
            var source = new TaskCompletionSource<Integer>();
            var cancellation = new CancellationTokenSource();
            Task<Integer> leaving = source.task().waitAsync(cancellation.token());
            var runs = new AtomicInteger();
            together(cancellation::cancel, () -> {
                source.task().map(runs::addAndGet);
                source.setResult(1);
            });
            assertTrue(leaving.isCompleted());
            assertEquals(1, runs.get());
        });
    }

    @Test
    void aColdTaskThatRacesItsCancelRunsOrIsCanceled() {
        explore(() -> {
            var cancellation = new CancellationTokenSource();
            var source = new TaskCompletionSource<Integer>();
            var runs = new AtomicInteger();
            Task<Integer> next = source.task()
                    .continueWith(
                            done -> runs.incrementAndGet(),
                            TaskScheduler.of(Runnable::run),
                            Set.of(),
                            cancellation.token());
            together(() -> source.setResult(1), cancellation::cancel);
            assertTrue(next.isCompleted());
            assertEquals(next.isCanceled() ? 0 : 1, runs.get());
        });
    }
}
