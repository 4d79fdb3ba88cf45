package dev.triptych.tap;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.triptych.core.CancellationTokenSource;
import dev.triptych.core.ManualTimeProvider;
import java.io.IOException;
import java.lang.ref.WeakReference;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeoutException;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CombinatorsTest {
    private static final Duration SECOND = Duration.ofSeconds(1);

    private final TaskCompletionSource<String> a = new TaskCompletionSource<>();
    private final TaskCompletionSource<String> b = new TaskCompletionSource<>();
    private final ManualTimeProvider clock = new ManualTimeProvider();
    private final CancellationTokenSource cancellation = new CancellationTokenSource();

    @Test
    void whenAllKeepsInputOrder() {
        Task<List<String>> all = Task.whenAll(a.task(), b.task(), a.task());

        b.setResult("b");
        assertThat(all.isCompleted()).isFalse();
        a.setResult(null);

        assertThat(all.join()).containsExactly(null, "b", null);
        assertThat(Task.whenAll(List.<Task<String>>of()).join()).isEmpty();
    }

    @Test
    void whenAllWaitsForEveryInputAndPrefersFaultsToCancellation() {
        Exception first = new IOException();
        Exception second = new IOException();
        cancellation.cancel();
        Task<Void> all = Task.whenAllVoid(Task.fromCanceled(cancellation.token()), a.task(), b.task());

        b.setException(second);
        assertThat(all.isCompleted()).isFalse();
        a.setException(first);

        assertThat(all.exception().innerExceptions()).containsExactly(first, second);
    }

    @Test
    void whenAllOfOneTaskIsThatTaskOnlyWhereItsValueCannotBeMistaken() {
        a.setResult("a");

        assertThat(Task.whenAllVoid(a.task()).join()).isNull();
        assertThat(Task.whenAllCompleted(List.of(a.task()))).isSameAs(a.task());
        assertThat(Task.unwrap(Task.fromResult(b.task()))).isSameAs(b.task());
    }

    @Test
    void whenAnyGivesTheWinnerHoweverItEnded() {
        Task<Task<String>> any = Task.whenAny(a.task(), b.task());

        b.setCanceled();

        assertThat(any.join()).isSameAs(b.task());
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 100})
    void aTaskThatNeverEndsKeepsNoFinishedWaiter(int otherListeners) {
        IntStream.range(0, otherListeners).forEach(i -> a.task().map(x -> x));
        List<WeakReference<Object>> finished = new ArrayList<>();
        for (int i = 0; i < 1000; i++) {
            var once = new CancellationTokenSource();
            var future = a.task().toCompletableFuture();
            Stream.of(
                            Task.whenAny(a.task(), Task.delay(SECOND, clock)),
                            a.task()
                                    .waitAsync(SECOND, clock, cancellation.token())
                                    .recover(TimeoutException.class, e -> ""),
                            a.task().waitAsync(once.token()),
                            a.task().continueWith(t -> "", once.token()),
                            future)
                    .forEach(waiter -> finished.add(new WeakReference<>(waiter)));
            clock.advance(SECOND);
            once.cancel();
            future.cancel(false);
        }

        Garbage.collectUntil(() ->
                finished.stream().filter(waiter -> !waiter.refersTo(null)).count() <= Math.max(5, otherListeners));
        assertThat(a.task().isCompleted()).isFalse();
    }

    @Test
    void delayEndsOnTimeAndACanceledOneLeavesNoTimer() {
        Task<Void> kept = Task.delay(SECOND, clock);
        Task<Void> canceled = Task.delay(SECOND, clock, cancellation.token());

        cancellation.cancel();
        assertThat(canceled.isCanceled()).isTrue();
        assertThat(clock.activeTimers()).isEqualTo(1);
        clock.advance(SECOND.minusNanos(1));
        assertThat(kept.isCompleted()).isFalse();
        clock.advance(Duration.ofNanos(1));
        assertThat(kept.isCompletedSuccessfully()).isTrue();
    }

    @Test
    void waitAsyncEndsOnlyTheWait() {
        Task<String> timedOut = a.task().waitAsync(SECOND, clock);
        Task<String> inTime = a.task().waitAsync(SECOND.multipliedBy(2), clock);

        clock.advance(SECOND);
        a.setResult("a");

        assertThatThrownBy(timedOut::join).isInstanceOf(TimeoutException.class);
        assertThat(inTime.join()).isEqualTo("a");
        assertThat(clock.activeTimers()).isZero();
    }
}
