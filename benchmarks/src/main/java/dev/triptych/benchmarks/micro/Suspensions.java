package dev.triptych.benchmarks.micro;

import static dev.triptych.tap.Async.await;

import dev.triptych.tap.Task;
import dev.triptych.tap.TaskCompletionSource;
import java.util.function.IntUnaryOperator;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;

/**
 * An async method awaits one new, pending future after another, and its caller completes each. The other compilers'
 * versions are in the module {@code benchmarks/peers}.
 */
@State(Scope.Thread)
@OperationsPerInvocation(Suspensions.STEPS)
public class Suspensions {
    static final int STEPS = 1000;

    private TaskCompletionSource<Integer> pending = new TaskCompletionSource<>();

    @Benchmark
    public int eaAsync() throws ReflectiveOperationException {
        return peer("EaAsyncSum");
    }

    @Benchmark
    public int tascalate() throws ReflectiveOperationException {
        return peer("TascalateSum");
    }

    @Benchmark
    public int kotlin() throws ReflectiveOperationException {
        return peer("KotlinSum");
    }

    @Benchmark
    public int triptych() {
        Task<Integer> sum = sum(STEPS);
        for (int i = 0; i < STEPS; i++) {
            pending.setResult(1);
        }
        return checked(sum.join());
    }

    @Benchmark
    public int triptychWithLocal(LocalIsSet local) {
        return triptych();
    }

    private Task<Integer> sum(int steps) {
        int sum = 0;
        for (int i = 0; i < steps; i++) {
            pending = new TaskCompletionSource<>();
            sum += await(pending.task());
        }
        return Task.fromResult(sum);
    }

    private static int peer(String name) throws ReflectiveOperationException {
        Object sum =
                Class.forName("dev.triptych.peers." + name).getConstructor().newInstance();
        return checked(((IntUnaryOperator) sum).applyAsInt(STEPS));
    }

    private static int checked(int sum) {
        if (sum != STEPS) {
            throw new IllegalStateException("The sum of " + STEPS + " ones came out as " + sum + ".");
        }
        return sum;
    }
}
