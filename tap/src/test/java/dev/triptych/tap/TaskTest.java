package dev.triptych.tap;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.triptych.core.AggregateException;
import dev.triptych.core.AsyncLocal;
import dev.triptych.core.CancellationTokenSource;
import dev.triptych.core.OperationCanceledException;
import java.io.IOException;
import java.time.Duration;
import java.util.concurrent.Callable;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import org.junit.jupiter.api.Test;

class TaskTest {
    private final TaskCompletionSource<Integer> source = new TaskCompletionSource<>();
    private final Task<Integer> task = source.task();
    private final IOException error = new IOException("original");

    @Test
    void joinThrowsTheOriginalAtAnyDepthAndResultWrapsIt() {
        Task<Integer> deep = task.map(x -> x).flatMap(Task::fromResult).waitAsync(Duration.ofHours(1));

        source.setException(error);

        assertThatThrownBy(() -> deep.join(IOException.class)).isSameAs(error);
        assertThatThrownBy(deep::result)
                .isInstanceOfSatisfying(
                        AggregateException.class,
                        e -> assertThat(e.innerExceptions()).containsExactly(error));
        assertThat(deep.status()).isEqualTo(TaskStatus.FAULTED);
    }

    @Test
    void theFirstOutcomeWins() {
        source.setResult(null);

        assertThat(source.trySetException(error)).isFalse();
        assertThatThrownBy(source::setCanceled).hasMessageContaining("trySet");
        assertThat(task.join()).isNull();
    }

    @Test
    void aTaskCanBeAValue() {
        TaskCompletionSource<Task<Integer>> outer = new TaskCompletionSource<>();
        outer.setResult(task);

        assertThat(outer.task().join()).isSameAs(task);
        assertThat(task.isCompleted()).isFalse();
    }

    @Test
    void recoverTakesOnlyItsTypeAndNeverACancellationByAccident() {
        Task<Integer> failed = Task.fromException(error);
        source.setCanceled();

        assertThat(failed.recover(IOException.class, e -> 1).join()).isEqualTo(1);
        assertThatThrownBy(failed.recover(TimeoutException.class, e -> 1)::join).isSameAs(error);
        assertThat(task.recover(Exception.class, e -> 1).isCanceled()).isTrue();
        assertThat(task.recover(OperationCanceledException.class, e -> 1).join())
                .isEqualTo(1);
    }

    @Test
    void aFunctionThatThrowsOrReturnsNullFaultsItsTask() {
        source.setResult(1);

        assertThatThrownBy(task.map(x -> {
                    throw error;
                })::join)
                .isSameAs(error);
        assertThatThrownBy(task.flatMap(x -> null)::join).hasMessageContaining("returned null");
    }

    @Test
    void eachContinuationOfASharedTaskSeesItsOwnLocals() {
        AsyncLocal<String> request = new AsyncLocal<>();
        request.set("A");
        Task<String> a = task.map(x -> {
            String seen = request.get();
            request.set("leak");
            return seen;
        });
        request.set("B");
        Task<String> b = task.continueWith(t -> request.get());
        request.set(null);
        Task<String> none = task.flatMap(x -> Task.fromResult(request.get()));
        request.set("completer");

        source.setResult(1);

        assertThat(Task.whenAll(a, b, none).join()).containsExactly("A", "B", null);
        assertThat(request.get()).isEqualTo("completer");
    }

    @Test
    void runCancelsOnlyForItsOwnToken() {
        CancellationTokenSource cancellation = new CancellationTokenSource();
        Callable<Integer> cancelsItself = () -> {
            cancellation.cancel();
            throw new OperationCanceledException(cancellation.token());
        };

        assertThat(Task.run(cancelsItself, cancellation.token())
                        .continueWith(Task::status)
                        .join())
                .isEqualTo(TaskStatus.CANCELED);
        assertThat(Task.run(cancelsItself).continueWith(Task::exception).join()).isNotNull();
        assertThat(Task.runAsync(() -> Task.run(() -> 5)).join()).isEqualTo(5);
    }

    @Test
    void aContinuationThatItsExecutorRejectsFaultsWithTheRejection() {
        RejectedExecutionException rejection = new RejectedExecutionException();
        Task<Integer> next = task.continueWith(t -> 1, TaskScheduler.of(job -> {
            throw rejection;
        }));

        source.setResult(1);

        assertThatThrownBy(next::join).isSameAs(rejection);
    }

    @Test
    void aSourceCanKeepContinuationsOffItsThread() {
        var asynchronous = new TaskCompletionSource<Integer>(TaskCreationOptions.RUN_CONTINUATIONS_ASYNCHRONOUSLY);
        Task<Thread> ranOn = asynchronous.task().map(x -> Thread.currentThread());

        asynchronous.setResult(1);

        assertThat(ranOn.join()).isNotEqualTo(Thread.currentThread());
    }

    @Test
    void aContinuationMayBlockOnALaterOneOfTheSameTask() {
        AtomicReference<Task<Integer>> later = new AtomicReference<>();
        Task<Integer> first = task.map(x -> later.get().join() + 1);
        later.set(task.map(x -> x + 1));

        source.setResult(1);

        assertThat(first.join()).isEqualTo(3);
    }

    @Test
    void aTimedJoinLeavesTheTaskAlone() {
        assertThatThrownBy(() -> task.join(Duration.ofMillis(1))).isInstanceOf(TimeoutException.class);
        assertThat(source.trySetResult(1)).isTrue();
    }

    @Test
    void aLoopStopsAtFalseAtAFaultAndAtItsToken() {
        AtomicInteger steps = new AtomicInteger();
        CancellationTokenSource cancellation = new CancellationTokenSource();

        Task.loop(() -> Task.run(() -> steps.incrementAndGet() < 1000)).join();
        assertThatThrownBy(Task.loop(() -> Task.fromException(error))::join).isSameAs(error);
        Task<Void> canceled = Task.loop(() -> task.map(x -> steps.incrementAndGet() > 0), cancellation.token());
        cancellation.cancel();
        source.setResult(1);

        assertThat(canceled.isCanceled()).isTrue();
        assertThat(steps).hasValue(1001);
    }

    @Test
    void recoverAsyncTakesOnTheOutcomeOfItsFallback() {
        var retry = new TaskCompletionSource<String>();
        Task<String> failed = Task.fromException(new IOException());
        Task<String> recovered = failed.recoverAsync(IOException.class, error -> retry.task());
        assertThat(recovered.isCompleted()).isFalse();
        retry.setResult("again");

        assertThat(recovered.join()).isEqualTo("again");
        assertThat(Task.fromResult("first")
                        .recoverAsync(IOException.class, error -> retry.task())
                        .join())
                .isEqualTo("first");
        assertThatThrownBy(failed.recoverAsync(TimeoutException.class, error -> retry.task())::join)
                .isInstanceOf(IOException.class);
        assertThatThrownBy(failed.recoverAsync(IOException.class, error -> null)::join)
                .hasMessageContaining("returned null");
    }

    @Test
    void retriesThatAllFailAtOnceDoNotOverflowTheStack() {
        assertThat(retry(100_000, new IOException()).join()).isEqualTo("at last");
    }

    private static Task<String> retry(int failures, IOException error) {
        return failures == 0
                ? Task.fromResult("at last")
                : Task.<String>fromException(error).recoverAsync(IOException.class, same -> retry(failures - 1, error));
    }
}
