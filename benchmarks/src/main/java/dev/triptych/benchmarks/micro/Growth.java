package dev.triptych.benchmarks.micro;

import dev.triptych.core.CancellationToken;
import dev.triptych.core.CancellationTokenRegistration;
import dev.triptych.core.CancellationTokenSource;
import dev.triptych.core.ITimer;
import dev.triptych.core.TimeProvider;
import dev.triptych.core.Timeout;
import dev.triptych.tap.Task;
import dev.triptych.tap.TaskCompletionSource;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicLongArray;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/**
 * A million items, in one collection or in ten, one after another. The plain objects do nothing but get made and then
 * touched in random order, which shows what the processor's caches alone add at the larger size.
 */
@State(Scope.Thread)
@OperationsPerInvocation(Growth.TOTAL)
@Fork(jvmArgsAppend = {"-Xms3g", "-Xmx3g"})
public class Growth {
    static final int TOTAL = 1_000_000;
    private static final int CHUNK = 1000;

    @Param({"plain objects", "continuations", "registrations", "timers", "whenAll"})
    public String of = "";

    @Param({"100000", "1000000"})
    public int items;

    private int[] shuffled = {};

    @Setup
    public void shuffle() {
        List<Integer> order = IntStream.range(0, items).boxed().collect(Collectors.toCollection(ArrayList::new));
        Collections.shuffle(order, new Random(1));
        shuffled = order.stream().mapToInt(Integer::intValue).toArray();
    }

    @Benchmark
    public void triptych() {
        for (int done = 0; done < TOTAL; done += items) {
            switch (of) {
                case "plain objects" ->
                    inAnyOrder(make(() -> new AtomicLongArray(2)), plain -> plain.incrementAndGet(0));
                case "continuations" -> continuations();
                case "registrations" -> registrations();
                case "timers" -> timers();
                default -> whenAll();
            }
        }
    }

    private void continuations() {
        TaskCompletionSource<Integer> source = new TaskCompletionSource<>();
        for (int i = 0; i < items; i++) {
            source.task().map(value -> value);
        }
        source.setResult(1);
    }

    private void registrations() {
        CancellationToken token = new CancellationTokenSource().token();
        inAnyOrder(make(() -> token.register(() -> {})), CancellationTokenRegistration::close);
    }

    private void timers() {
        SplittableRandom minutes = new SplittableRandom(1);
        inAnyOrder(
                make(() -> TimeProvider.system()
                        .createTimer(() -> {}, Duration.ofMinutes(minutes.nextInt(10, 60)), Timeout.INFINITE)),
                ITimer::close);
    }

    private void whenAll() {
        List<List<TaskCompletionSource<Integer>>> sources = make(TaskCompletionSource::new);
        List<Task<Integer>> tasks = new ArrayList<>(items);
        sources.forEach(chunk -> chunk.forEach(source -> tasks.add(source.task())));
        Task<List<Integer>> all = Task.whenAll(tasks);
        tasks.clear();
        inAnyOrder(sources, source -> source.setResult(1));
        all.join();
    }

    /** In chunks, since what a huge array costs the collector would be the benchmark's own doing. */
    private <T> List<List<T>> make(Supplier<T> item) {
        return Stream.generate(() -> Stream.generate(item).limit(CHUNK).toList())
                .limit(items / CHUNK)
                .toList();
    }

    private <T> void inAnyOrder(List<List<T>> all, Consumer<T> end) {
        for (int index : shuffled) {
            end.accept(all.get(index / CHUNK).get(index % CHUNK));
        }
    }
}
