package dev.triptych.benchmarks.micro;

import static dev.triptych.tap.Async.await;

import dev.triptych.tap.Task;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.infra.Blackhole;
import reactor.core.publisher.Mono;

/** A loop whose every step is a new future that is already complete. Each escapes. */
@OperationsPerInvocation(FinishedSteps.STEPS)
@Fork(jvmArgsAppend = "-Xss64m") // or the composed CompletableFuture overflows
public class FinishedSteps {
    static final int STEPS = 10_000;

    @Benchmark
    public Integer completableFuture(Blackhole sink) {
        return composed(STEPS, sink).join();
    }

    @Benchmark
    public @Nullable Integer reactor(Blackhole sink) {
        return Mono.defer(() -> escaped(Mono.just(1), sink)).repeat(STEPS - 1).blockLast();
    }

    @Benchmark
    public boolean triptychLoop(Blackhole sink) {
        int[] left = {STEPS};
        return Task.loop(() -> escaped(Task.fromResult(--left[0] > 0), sink)).isCompletedSuccessfully();
    }

    @Benchmark
    public Integer triptychAwait(Blackhole sink) {
        return awaiting(sink).join();
    }

    private static CompletableFuture<Integer> composed(int left, Blackhole sink) {
        CompletableFuture<Integer> step = escaped(CompletableFuture.completedFuture(1), sink);
        return left == 1 ? step : step.thenCompose(one -> composed(left - one, sink));
    }

    private static Task<Integer> awaiting(Blackhole sink) {
        int left = STEPS;
        while (left > 0) {
            left -= await(escaped(Task.fromResult(1), sink));
        }
        return Task.fromResult(left);
    }

    private static <F> F escaped(F future, Blackhole sink) {
        sink.consume(future);
        return future;
    }
}
