package dev.triptych.benchmarks.micro;

import static dev.triptych.tap.Async.await;

import dev.triptych.core.AsyncLocal;
import dev.triptych.core.CancellationToken;
import dev.triptych.core.CancellationTokenSource;
import dev.triptych.core.SynchronizationContext;
import dev.triptych.tap.AsyncPump;
import dev.triptych.tap.Task;
import dev.triptych.tap.sync.AsyncLock;
import dev.triptych.tap.sync.Channel;
import dev.triptych.tap.sync.SemaphoreSlim;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;

/** One use of each primitive. Where one waits, the same thread ends the wait. */
@State(Scope.Thread)
public class Primitives {
    private static final int POSTS = 1000;

    private final CancellationToken lasting = new CancellationTokenSource().token();
    private final SemaphoreSlim semaphore = new SemaphoreSlim(1);
    private final SemaphoreSlim exhausted = new SemaphoreSlim(0);
    private final AsyncLock lock = new AsyncLock();
    private final Channel<Integer> channel = Channel.createBounded(16);
    private final SynchronizationContext oneAtATime = SynchronizationContext.oneAtATime();
    private final AsyncLocal<Integer> local = new AsyncLocal<>();

    @Benchmark
    public boolean registerAndUnregister() {
        return lasting.register(() -> {}).unregister();
    }

    @Benchmark
    public Object newSourceRegisterAndCancel() {
        CancellationTokenSource source = new CancellationTokenSource();
        source.token().register(() -> {});
        source.cancel();
        return source;
    }

    @Benchmark
    public Object linkAndClose() {
        CancellationTokenSource linked = CancellationTokenSource.createLinkedTokenSource(lasting);
        linked.close();
        return linked;
    }

    @Benchmark
    public Object semaphoreFree() {
        Object entered = semaphore.waitAsync();
        semaphore.release();
        return entered;
    }

    @Benchmark
    public Object semaphoreWaiting() {
        Object entered = exhausted.waitAsync();
        exhausted.release();
        return entered;
    }

    @Benchmark
    public void lockFree() {
        lock.lockAsync().join().close();
    }

    @Benchmark
    public Object channelWriteThenRead() {
        channel.writer().writeAsync(1);
        return channel.reader().readAsync();
    }

    @Benchmark
    public Object channelReadThenWrite() {
        Object read = channel.reader().readAsync();
        channel.writer().writeAsync(1);
        return read;
    }

    @Benchmark
    public @Nullable Object setAndGetLocal() {
        local.set(1);
        return local.get();
    }

    @Benchmark
    @OperationsPerInvocation(POSTS)
    public void postToOneAtATime() {
        for (int i = 1; i < POSTS; i++) {
            oneAtATime.post(() -> {});
        }
        oneAtATime.send(() -> {});
    }

    @Benchmark
    @OperationsPerInvocation(POSTS)
    public void awaitYieldOnAPump() {
        AsyncPump.run(Primitives::yieldOften);
    }

    private static Task<Boolean> yieldOften() {
        for (int i = 0; i < POSTS; i++) {
            await(Task.yield());
        }
        return Task.fromResult(true);
    }
}
