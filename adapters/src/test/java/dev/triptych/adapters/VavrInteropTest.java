package dev.triptych.adapters;

import static org.assertj.core.api.Assertions.assertThat;

import dev.triptych.core.CancellationToken;
import dev.triptych.core.CancellationTokenSource;
import io.vavr.concurrent.Future;
import io.vavr.concurrent.Promise;
import java.time.Duration;
import org.junit.jupiter.api.Test;

class VavrInteropTest {
    private final CancellationToken canceled = new CancellationTokenSource(Duration.ZERO).token();

    @Test
    void aResultThatCameBeforeTheCancelWins() {
        assertThat(VavrInterop.fromFuture(Future.successful(7), canceled).join())
                .isEqualTo(7);
    }

    @Test
    void aCanceledTokenCancelsAPendingFuture() {
        Future<Integer> pending = Promise.<Integer>make().future();

        assertThat(VavrInterop.fromFuture(pending, canceled).isCanceled()).isTrue();
        assertThat(pending.isCancelled()).isTrue();
    }
}
