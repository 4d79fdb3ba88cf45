package dev.triptych.benchmarks.micro;

import com.google.common.util.concurrent.Futures;
import com.google.common.util.concurrent.ListenableFuture;
import com.google.common.util.concurrent.MoreExecutors;
import com.google.common.util.concurrent.SettableFuture;
import dev.triptych.core.ThrowingFunction;
import dev.triptych.tap.Task;
import dev.triptych.tap.TaskCompletionSource;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.infra.Blackhole;
import reactor.core.publisher.Mono;
import reactor.core.publisher.Sinks;

/** Creates a pending future, attaches maps, and completes it. Every future escapes, and no value is allocated. */
@State(Scope.Thread)
public class Maps {
    /** Three classes of function, so that a chain's call site sees several, as in a real program. */
    private static final Step[] STEPS = {x -> x + 1, x -> x + 2, x -> x + 3};

    private interface Step
            extends com.google.common.base.Function<Integer, Integer>, ThrowingFunction<Integer, Integer> {
        @Override
        Integer apply(Integer value);
    }

    /** Not a BiFunction, whose casts to Step would fight the peers' own for the JVM's one-entry type cache. */
    private interface Attachment<F> {
        F apply(F future, Step step);
    }

    @Param({"1", "10"})
    public int length;

    @Benchmark
    public Integer completableFuture(Blackhole sink) {
        CompletableFuture<Integer> source = new CompletableFuture<>();
        CompletableFuture<Integer> last = chain(source, CompletableFuture::thenApply, sink);
        source.complete(1);
        return last.join();
    }

    @Benchmark
    public @Nullable Integer guava(Blackhole sink) throws ExecutionException {
        SettableFuture<Integer> source = SettableFuture.create();
        ListenableFuture<Integer> last = this.<ListenableFuture<Integer>>chain(
                source, (future, step) -> Futures.transform(future, step, MoreExecutors.directExecutor()), sink);
        source.set(1);
        return Futures.getDone(last);
    }

    @Benchmark
    public Integer vertx(Blackhole sink) {
        io.vertx.core.Promise<Integer> source = io.vertx.core.Promise.promise();
        var last = chain(source.future(), (future, step) -> future.<Integer>map(step), sink);
        source.complete(1);
        return last.result();
    }

    @Benchmark
    public void reactor(Blackhole sink) {
        Sinks.One<Integer> source = Sinks.unsafe().one();
        sink.consume(chain(source.asMono(), Mono::map, sink).subscribe(sink::consume));
        sink.consume(source.tryEmitValue(1));
    }

    @Benchmark
    public Integer vavr(Blackhole sink) {
        io.vavr.concurrent.Promise<Integer> source = io.vavr.concurrent.Promise.make(Runnable::run);
        var last = chain(source.future(), io.vavr.concurrent.Future::map, sink);
        source.success(1);
        return last.get();
    }

    @Benchmark
    public Integer triptych(Blackhole sink) {
        TaskCompletionSource<Integer> source = new TaskCompletionSource<>();
        Task<Integer> last = chain(source.task(), Task::map, sink);
        source.setResult(1);
        return last.join();
    }

    @Benchmark
    public Integer triptychWithLocal(LocalIsSet local, Blackhole sink) {
        return triptych(sink);
    }

    private <F> F chain(F source, Attachment<F> map, Blackhole sink) {
        F last = source;
        sink.consume(last);
        for (int i = 0; i < length; i++) {
            last = map.apply(last, STEPS[i % STEPS.length]);
            sink.consume(last);
        }
        return last;
    }
}
