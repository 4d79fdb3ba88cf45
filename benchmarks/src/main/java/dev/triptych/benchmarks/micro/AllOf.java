package dev.triptych.benchmarks.micro;

import com.google.common.util.concurrent.Futures;
import com.google.common.util.concurrent.SettableFuture;
import dev.triptych.tap.Task;
import dev.triptych.tap.TaskCompletionSource;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;

/** Makes a thousand pending futures, waits for all, and completes them. */
@OperationsPerInvocation(AllOf.INPUTS)
public class AllOf {
    static final int INPUTS = 1000;

    @Benchmark
    public boolean completableFuture() {
        List<CompletableFuture<Integer>> inputs = many(CompletableFuture::new);
        CompletableFuture<Void> all = CompletableFuture.allOf(inputs.toArray(new CompletableFuture<?>[0]));
        inputs.forEach(input -> input.complete(1));
        return all.isDone();
    }

    @Benchmark
    public @Nullable Object guava() throws ExecutionException {
        List<SettableFuture<Integer>> inputs = many(SettableFuture::create);
        Future<List<Integer>> all = Futures.allAsList(inputs);
        inputs.forEach(input -> input.set(1));
        return Futures.getDone(all);
    }

    @Benchmark
    public Object vertx() {
        List<io.vertx.core.Promise<Integer>> inputs = many(io.vertx.core.Promise::promise);
        var all = io.vertx.core.Future.all(each(inputs, io.vertx.core.Promise::future));
        inputs.forEach(input -> input.complete(1));
        return all.list();
    }

    @Benchmark
    public Object triptych() {
        List<TaskCompletionSource<Integer>> inputs = many(TaskCompletionSource::new);
        Task<List<Integer>> all = Task.whenAll(each(inputs, TaskCompletionSource::task));
        inputs.forEach(input -> input.setResult(1));
        return all.join();
    }

    private static <T> List<T> many(Supplier<T> make) {
        List<T> made = new ArrayList<>(INPUTS);
        for (int i = 0; i < INPUTS; i++) {
            made.add(make.get());
        }
        return made;
    }

    private static <S, T> List<T> each(List<S> sources, Function<S, T> future) {
        Iterator<S> source = sources.iterator();
        return many(() -> future.apply(source.next()));
    }
}
