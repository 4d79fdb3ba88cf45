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

/** A million items, in one collection or in ten. The heap is large, so that the collector seldom copies them. */
@State(Scope.Thread)
@OperationsPerInvocation(Growth.TOTAL)
@Fork(jvmArgsAppend = {"-Xms2g", "-Xmx2g", "-Xmn1800m"})
public class Growth {
    static final int TOTAL = 1_000_000;

    @Param({"continuations", "registrations", "timers", "whenAll"})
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
        List<TaskCompletionSource<Integer>> sources = make(TaskCompletionSource::new);
        Task<List<Integer>> all =
                Task.whenAll(sources.stream().map(TaskCompletionSource::task).toList());
        inAnyOrder(sources, source -> source.setResult(1));
        all.join();
    }

    private <T> List<T> make(Supplier<T> item) {
        return Stream.generate(item).limit(items).toList();
    }

    private <T> void inAnyOrder(List<T> all, Consumer<T> end) {
        for (int index : shuffled) {
            end.accept(all.get(index));
        }
    }
}
