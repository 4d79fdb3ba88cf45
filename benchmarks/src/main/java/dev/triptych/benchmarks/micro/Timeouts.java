package dev.triptych.benchmarks.micro;

import dev.triptych.tap.Task;
import dev.triptych.tap.TaskCompletionSource;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** Puts a timeout on a pending future, and completes the future. A thousand earlier timeouts stand meanwhile. */
@State(Scope.Thread)
@SuppressWarnings("FutureReturnValueIgnored")
public class Timeouts {
    private static final Duration HOUR = Duration.ofHours(1);

    @Setup
    public void setStandingTimeouts() {
        for (int i = 0; i < 1000; i++) {
            new CompletableFuture<>().orTimeout(30, TimeUnit.MINUTES);
            Task.delay(Duration.ofMinutes(30));
        }
    }

    @Benchmark
    public Object completableFuture() {
        CompletableFuture<Integer> future = new CompletableFuture<Integer>().orTimeout(1, TimeUnit.HOURS);
        future.complete(1);
        return future;
    }

    @Benchmark
    public Object triptych() {
        TaskCompletionSource<Integer> source = new TaskCompletionSource<>();
        Task<Integer> limited = source.task().waitAsync(HOUR);
        source.setResult(1);
        return limited;
    }
}
