package dev.triptych.tap.sync;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.triptych.core.AggregateException;
import dev.triptych.core.CancellationToken;
import dev.triptych.core.CancellationTokenSource;
import dev.triptych.core.OperationCanceledException;
import dev.triptych.tap.Task;
import dev.triptych.tap.TaskCompletionSource;
import java.io.IOException;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ParallelTest {
    private final BlockingQueue<TaskCompletionSource<Integer>> started = new LinkedBlockingQueue<>();
    private final List<Integer> endless = Collections.nCopies(Integer.MAX_VALUE, 0);

    private Task<Integer> pending(int item, CancellationToken token) {
        TaskCompletionSource<Integer> source = new TaskCompletionSource<>();
        token.register(() -> source.trySetCanceled(token));
        started.add(source);
        return source.task();
    }

    @Test
    void theLimitHoldsAndTheFirstFaultStopsTheRest() throws Exception {
        IOException error = new IOException();
        Task<Void> all = Parallel.forEachAsync(endless, 3, this::pending);
        var running = List.of(started.take(), started.take(), started.take());
        assertThat(started.poll(20, TimeUnit.MILLISECONDS)).isNull();

        running.get(0).setResult(0);
        started.take().setException(error);

        assertThatThrownBy(all::result)
                .isInstanceOfSatisfying(
                        AggregateException.class,
                        e -> assertThat(e.innerExceptions()).containsExactly(error));
        assertThat(running.subList(1, 3)).allMatch(source -> source.task().isCanceled());
        assertThat(started).isEmpty();
    }

    @Test
    void itsTokenCancelsIt() throws Exception {
        CancellationTokenSource cancellation = new CancellationTokenSource();
        Task<Void> all = Parallel.forEachAsync(endless, 2, this::pending, cancellation.token());
        started.take();

        cancellation.cancel();

        assertThatThrownBy(all::join)
                .isInstanceOfSatisfying(
                        OperationCanceledException.class,
                        e -> assertThat(e.cancellationToken()).isSameAs(cancellation.token()));
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 4, Integer.MAX_VALUE})
    void everyItemIsVisitedOnce(int limit) {
        AtomicLong sum = new AtomicLong();

        Parallel.forEachAsync(
                        IntStream.rangeClosed(1, 100_000).boxed().toList(),
                        limit,
                        (item, token) -> Task.fromResult(sum.addAndGet(item)))
                .join();

        assertThat(sum).hasValue(5_000_050_000L);
    }
}
