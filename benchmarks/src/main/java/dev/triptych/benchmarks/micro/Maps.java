package dev.triptych.benchmarks.micro;

import dev.triptych.core.ThrowingFunction;
import dev.triptych.tap.Task;
import dev.triptych.tap.TaskCompletionSource;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.infra.Blackhole;

/** Creates a pending future, attaches maps, and completes it. Every future escapes, and no value is allocated. */
@State(Scope.Thread)
public class Maps {
    /** Three classes of function, so that a chain's call site sees several, as in a real program. */
    private static final Step[] STEPS = {x -> x + 1, x -> x + 2, x -> x + 3};

    private interface Step extends Function<Integer, Integer>, ThrowingFunction<Integer, Integer> {
        @Override
        Integer apply(Integer value);
    }

    @Param({"1", "10"})
    public int length;

    @Benchmark
    public Integer completableFuture(Blackhole sink) {
        CompletableFuture<Integer> source = new CompletableFuture<>();
        CompletableFuture<Integer> last = source;
        sink.consume(last);
        for (int i = 0; i < length; i++) {
            last = last.thenApply(STEPS[i % STEPS.length]);
            sink.consume(last);
        }
        source.complete(1);
        return last.join();
    }

    @Benchmark
    public Integer task(Blackhole sink) {
        TaskCompletionSource<Integer> source = new TaskCompletionSource<>();
        Task<Integer> last = source.task();
        sink.consume(last);
        for (int i = 0; i < length; i++) {
            last = last.map(STEPS[i % STEPS.length]);
            sink.consume(last);
        }
        source.setResult(1);
        return last.join();
    }
}
