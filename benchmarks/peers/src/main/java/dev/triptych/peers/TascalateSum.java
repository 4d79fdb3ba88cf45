package dev.triptych.peers;

import static net.tascalate.async.CallContext.async;
import static net.tascalate.async.CallContext.await;

import java.util.concurrent.CompletionStage;
import net.tascalate.async.async;

public final class TascalateSum extends FutureSum {
    @Override
    @async
    CompletionStage<Integer> sum(int steps) {
        int sum = 0;
        for (int i = 0; i < steps; i++) {
            sum += await(next());
        }
        return async(sum);
    }
}
