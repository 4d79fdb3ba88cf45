package dev.triptych.peers;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.function.IntUnaryOperator;

/** Completes each future that an async method waits for. */
abstract class FutureSum implements IntUnaryOperator {
    private CompletableFuture<Integer> pending = new CompletableFuture<>();

    abstract CompletionStage<Integer> sum(int steps);

    final CompletableFuture<Integer> next() {
        pending = new CompletableFuture<>();
        return pending;
    }

    @Override
    public final int applyAsInt(int steps) {
        CompletionStage<Integer> sum = sum(steps);
        for (int i = 0; i < steps; i++) {
            pending.complete(1);
        }
        return sum.toCompletableFuture().join();
    }
}
