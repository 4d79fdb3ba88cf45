package dev.triptych.testkit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.triptych.adapters.EventAdapter;
import dev.triptych.adapters.TapInterop;
import dev.triptych.adapters.TaskToAsyncResult;
import dev.triptych.apm.AsyncCallback;
import dev.triptych.apm.AsyncDelegate;
import dev.triptych.apm.BeginMethod;
import dev.triptych.apm.IAsyncResult;
import dev.triptych.core.CancellationToken;
import dev.triptych.core.IProgress;
import dev.triptych.core.ManualResetEvent;
import dev.triptych.core.ThrowingConsumer;
import dev.triptych.core.Timeout;
import dev.triptych.core.WaitHandle;
import dev.triptych.eap.AsyncOperationManager;
import dev.triptych.eap.EventSource;
import dev.triptych.eap.ProgressChangedEventArgs;
import dev.triptych.eap.ResultEventArgs;
import dev.triptych.tap.Task;
import dev.triptych.tap.TaskCompletionSource;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Each check passes a sound implementation, and fails a deliberately broken one in plain words. */
class ContractCheckerTest {
    private final ContractChecker patient = new ContractChecker(Duration.ofMinutes(1));
    private final ContractChecker hasty = new ContractChecker(Duration.ofMillis(50));
    private final EventSource<ResultEventArgs<String>> completed = new EventSource<>();
    private final EventSource<ProgressChangedEventArgs> progress = new EventSource<>();

    private static void assertFinds(String problem, Runnable check) {
        assertThatThrownBy(check::run).isInstanceOf(AssertionError.class).hasMessageContaining(problem);
    }

    private static Task<Void> untilCanceled(CancellationToken token) {
        return Task.delay(Timeout.INFINITE, token);
    }

    private static BeginMethod beginOf(Task<?> task) {
        return (callback, state) -> TaskToAsyncResult.begin(task, callback, state);
    }

    private record HandWritten(Object asyncState, BooleanSupplier flag) implements IAsyncResult {
        @Override
        public WaitHandle asyncWaitHandle() {
            return new ManualResetEvent(true);
        }

        @Override
        public boolean isCompleted() {
            return true;
        }

        @Override
        public boolean completedSynchronously() {
            return flag.getAsBoolean();
        }

        IAsyncResult calling(AsyncCallback callback, int times) throws Exception {
            for (int i = 0; i < times; i++) {
                callback.invoke(this);
            }
            return this;
        }
    }

    @Test
    void soundImplementationsPass() {
        AsyncDelegate<Void, Integer> delegate = AsyncDelegate.of(() -> 1);
        EventAdapter<Boolean, Void> component = TapInterop.toEventsWithProgress(
                (waits, report, token) -> waits ? untilCanceled(token) : Task.run(() -> report.report(50)));

        patient.checkBeginEnd((callback, state) -> delegate.beginInvoke(null, callback, state), delegate::endInvoke);
        patient.checkBeginEnd(beginOf(Task.fromException(new IOException())), TaskToAsyncResult::end);
        patient.checkBeginEndCancels(token -> beginOf(untilCanceled(token)), TaskToAsyncResult::end);
        patient.checkEvents(
                component.completed(), component.progressChanged(), state -> component.runAsync(false, state));
        patient.checkEventsCancel(
                component.completed(), state -> component.runAsync(true, state), component::cancelAsync);
        patient.checkTask(report -> Task.run(() -> report.report(50)));
        patient.checkTaskCancels(ContractCheckerTest::untilCanceled);
    }

    @Test
    void brokenBeginEndPairsAreCaught() {
        AtomicInteger reads = new AtomicInteger();

        assertFinds(
                "fired more than once",
                () -> patient.checkBeginEnd(
                        (callback, state) -> new HandWritten(state, () -> true).calling(callback, 2), r -> 1));
        assertFinds(
                "never fired",
                () -> hasty.checkBeginEnd((callback, state) -> new HandWritten(state, () -> true), r -> 1));
        assertFinds(
                "changed between two reads",
                () -> patient.checkBeginEnd(
                        (callback, state) ->
                                new HandWritten(state, () -> reads.getAndIncrement() == 0).calling(callback, 1),
                        r -> 1));
        assertFinds(
                "state was lost",
                () -> patient.checkBeginEnd(
                        (callback, state) -> new HandWritten(null, () -> true).calling(callback, 1), r -> 1));
        assertFinds(
                "did not run inside Begin",
                () -> patient.checkBeginEnd(
                        (callback, state) -> Task.run(() -> new HandWritten(state, () -> true).calling(callback, 1))
                                .join(),
                        r -> 1));
        assertFinds(
                "cancellation was ignored",
                () -> hasty.checkBeginEndCancels(
                        token -> beginOf(untilCanceled(CancellationToken.NONE)), TaskToAsyncResult::end));
    }

    private ThrowingConsumer<Object> posting(ThrowingConsumer<Object> raise) {
        return state -> AsyncOperationManager.createOperation(state).postOperationCompleted(() -> raise.accept(state));
    }

    private void complete(Object state) {
        completed.raise(this, new ResultEventArgs<>("", null, false, state));
    }

    @Test
    void brokenComponentsAreCaught() {
        assertFinds(
                "fired more than once",
                () -> patient.checkEvents(
                        completed, posting(state -> Stream.of(state, state).forEach(this::complete))));
        assertFinds("never fired", () -> hasty.checkEvents(completed, state -> {}));
        assertFinds("state was lost", () -> patient.checkEvents(completed, posting(state -> complete(null))));
        assertFinds("caller's context", () -> patient.checkEvents(completed, state -> Task.run(() -> complete(state))));
        assertFinds(
                "Progress was reported after",
                () -> patient.checkEvents(completed, progress, posting(state -> {
                    complete(state);
                    progress.raise(this, new ProgressChangedEventArgs(100, state));
                })));
        assertFinds(
                "cancellation was ignored",
                () -> patient.checkEventsCancel(completed, posting(this::complete), state -> {}));
        assertThat(completed.hasHandlers()).isFalse();
    }

    @Test
    void brokenTaskMethodsAreCaught() {
        List<IProgress<Integer>> earlier = new ArrayList<>();

        assertFinds("never completed", () -> hasty.checkTask(report -> new TaskCompletionSource<>().task()));
        assertFinds("had not started", () -> patient.checkTask(report -> Task.create(() -> 1)));
        assertFinds(
                "Only misuse may be thrown", () -> patient.checkTask(report -> Task.fromResult(Integer.valueOf("x"))));
        assertFinds(
                "Progress was reported after",
                () -> patient.<Integer>checkTask(report -> {
                    earlier.forEach(stale -> stale.report(100));
                    earlier.add(report);
                    return Task.completedTask();
                }));
        assertFinds(
                "cancellation was ignored",
                () -> hasty.checkTaskCancels(token -> untilCanceled(CancellationToken.NONE)));
        assertFinds("not as canceled", () -> patient.checkTaskCancels(token -> Task.completedTask()));
    }
}
