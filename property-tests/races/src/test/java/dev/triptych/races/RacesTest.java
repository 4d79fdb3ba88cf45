package dev.triptych.races;

import static dev.triptych.races.Race.explore;
import static dev.triptych.races.Race.together;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.triptych.adapters.CallbackSink;
import dev.triptych.adapters.Callbacks;
import dev.triptych.apm.AsyncCallback;
import dev.triptych.apm.AsyncResult;
import dev.triptych.core.CancellationTokenSource;
import dev.triptych.core.Scope;
import dev.triptych.core.runtime.ThreadState;
import dev.triptych.tap.Task;
import dev.triptych.tap.TaskCompletionSource;
import dev.triptych.tap.sync.Channel;
import dev.triptych.tap.sync.SemaphoreSlim;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import org.junit.jupiter.api.Test;

class RacesTest {
    @Test
    void theCheckerFindsAKnownRace() {
        var found = assertThrows(
                AssertionError.class,
                () -> explore(() -> {
                    var done = new AtomicBoolean();
                    var wins = new AtomicInteger();
                    Runnable checkThenSet = () -> {
                        if (!done.get()) {
                            done.set(true);
                            wins.incrementAndGet();
                        }
                    };
                    together(checkThenSet, checkThenSet);
                    assertEquals(1, wins.get());
                }));
        assertTrue(found.getMessage().contains("expected: <1> but was: <2>"), found.getMessage());
    }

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
    void aCallbackThatRacesTheReturnOfBeginRunsOnceAndSeesTheFinalFlag() {
        explore(() -> {
            var begun = new AtomicReference<AsyncResult<Integer>>();
            Runnable completeIfBegun =
                    () -> Optional.ofNullable(begun.get()).ifPresent(result -> result.trySetResult(1));
            var callbacks = new AtomicInteger();
            var inCallback = new AtomicBoolean();
            var afterBegin = new AtomicBoolean();
            AsyncCallback callback = result -> {
                callbacks.incrementAndGet();
                inCallback.set(result.completedSynchronously());
            };
            List<Runnable> deferred = new ArrayList<>();
            together(
                    () -> {
                        // As on an I/O thread. Lincheck cannot model the pool's threads, which outlive a scenario.
                        ThreadState.current().setOwnQueue(deferred::add);
                        afterBegin.set(AsyncResult.<Integer>begin(begun, "Work", callback, null, begun::set)
                                .completedSynchronously());
                    },
                    completeIfBegun);
            completeIfBegun.run();
            deferred.forEach(Runnable::run);
            assertEquals(1, callbacks.get());
            assertEquals(inCallback.get(), afterBegin.get());
        });
    }

    @Test
    void aTokenCallbackRunsOnceUnlessItWasUnregistered() {
        explore(() -> {
            var source = new CancellationTokenSource();
            var runs = new AtomicInteger();
            var unregistered = new AtomicBoolean();
            together(
                    () -> unregistered.set(
                            source.token().register(runs::incrementAndGet).unregister()),
                    source::cancel,
                    source::cancel);
            assertEquals(unregistered.get() ? 0 : 1, runs.get());
        });
    }

    @Test
    void aPermitThatRacesACancelIsTakenOrKept() {
        explore(() -> {
            var semaphore = new SemaphoreSlim(0);
            var source = new CancellationTokenSource();
            var wait = new AtomicReference<Task<?>>();
            together(() -> wait.set(semaphore.waitAsync(source.token())), semaphore::release, source::cancel);
            assertTrue(wait.get().isCompleted());
            assertEquals(wait.get().isCanceled() ? 1 : 0, semaphore.currentCount());
        });
    }

    @Test
    void anItemThatRacesACancelIsReadOrKept() {
        explore(() -> {
            Channel<Integer> channel = Channel.createBounded(1);
            var source = new CancellationTokenSource();
            Task<Integer> read = channel.reader().readAsync(source.token());
            together(() -> assertTrue(channel.writer().tryWrite(7)), source::cancel);
            assertTrue(read.isCompleted());
            assertNotEquals(read.isCanceled(), channel.reader().tryRead() == null);
        });
    }

    @Test
    void aValueThatRacesACancelIsDeliveredOrClosed() {
        explore(() -> {
            var source = new CancellationTokenSource();
            var closes = new AtomicInteger();
            var hooks = new AtomicInteger();
            var sink = new AtomicReference<CallbackSink<Scope>>();
            Task<Scope> task = Callbacks.fromCallback(source.token(), sink::set);
            together(
                    () -> {
                        sink.get().onCancel(hooks::incrementAndGet);
                        sink.get().success(closes::incrementAndGet);
                    },
                    source::cancel);
            assertTrue(task.isCompleted());
            int expected = task.isCanceled() ? 1 : 0;
            assertEquals(List.of(expected, expected), List.of(closes.get(), hooks.get()));
        });
    }
}
