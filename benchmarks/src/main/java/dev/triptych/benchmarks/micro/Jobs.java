package dev.triptych.benchmarks.micro;

import dev.triptych.core.Action;
import dev.triptych.core.ThreadPool;
import dev.triptych.tap.Task;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.atomic.LongAdder;
import java.util.concurrent.locks.LockSupport;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;

/** Tiny jobs, each with a future of its own, until the last has run. */
@State(Scope.Thread)
@OperationsPerInvocation(Jobs.JOBS)
@SuppressWarnings("FutureReturnValueIgnored")
public class Jobs {
    static final int JOBS = 100_000;

    private final ForkJoinPool forkJoin = new ForkJoinPool(Runtime.getRuntime().availableProcessors());
    private final LongAdder ran = new LongAdder();
    private final Runnable job = ran::increment;
    private final Action action = ran::increment;

    @Param({"outside", "inside"})
    public String from = "";

    @Benchmark
    public void completableFuture() {
        run(() -> CompletableFuture.runAsync(job, forkJoin), forkJoin);
    }

    @Benchmark
    public void triptych() {
        run(() -> Task.run(action), ThreadPool.shared());
    }

    private void run(Runnable submit, Executor pool) {
        long target = ran.sum() + JOBS;
        Executor submitter = from.equals("inside") ? pool : Runnable::run;
        submitter.execute(() -> {
            for (int i = 0; i < JOBS; i++) {
                submit.run();
            }
        });
        while (ran.sum() < target) {
            LockSupport.parkNanos(50_000);
        }
    }
}
