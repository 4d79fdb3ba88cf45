package dev.triptych.peers;

import static com.ea.async.Async.await;

import java.util.concurrent.CompletableFuture;

public final class EaAsyncSum extends FutureSum {
    @Override
    CompletableFuture<Integer> sum(int steps) {
        int sum = 0;
        for (int i = 0; i < steps; i++) {
            sum += await(next());
        }
        return CompletableFuture.completedFuture(sum);
    }
}
