package dev.triptych.tap;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.triptych.core.CancellationToken;
import dev.triptych.core.CancellationTokenSource;
import dev.triptych.core.ManualTimeProvider;
import dev.triptych.core.Scope;
import dev.triptych.io.Completion;
import dev.triptych.io.PromptOperation;
import java.time.Duration;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import org.junit.jupiter.api.Test;

class WithTimeoutTest {
    private static final Duration SECOND = Duration.ofSeconds(1);

    private final ManualTimeProvider clock = new ManualTimeProvider();
    private final CancellationTokenSource outer = new CancellationTokenSource();
    private final TaskCompletionSource<Scope> work = new TaskCompletionSource<>();
    private final AtomicInteger closes = new AtomicInteger();
    private final Scope resource = closes::incrementAndGet;
    private CancellationToken given;

    private final Task<Scope> limited = Task.withTimeout(
            SECOND,
            clock,
            token -> {
                given = token;
                return work.task();
            },
            outer.token());

    @Test
    void aValueInTimeIsDeliveredOpenAndLeavesNoTimer() {
        work.setResult(resource);
        outer.cancel();

        assertThat(limited.join()).isSameAs(resource);
        assertThat(given.isCancellationRequested()).isFalse();
        assertThat(closes.get() + clock.activeTimers()).isZero();
    }

    @Test
    void workThatIgnoresItsTokenIsAbandonedAndItsLateValueClosed() {
        clock.advance(SECOND);
        assertThat(given.isCancellationRequested()).isTrue();
        assertThatThrownBy(limited::join).isInstanceOf(TimeoutException.class);

        work.setResult(resource);

        assertThat(closes).hasValue(1);
    }

    @Test
    void workThatHeedsItsTokenIsATimeoutToo() {
        given.register(() -> work.setCanceled(given));

        clock.advance(SECOND);

        assertThatThrownBy(limited::join).isInstanceOf(TimeoutException.class);
    }

    @Test
    void theOuterTokenCancelsBoth() {
        outer.cancel();

        assertThat(given.isCancellationRequested()).isTrue();
        assertThat(limited.isCanceled()).isTrue();
    }

    @Test
    void aReadThatBeatsTheTimeoutsCancelKeepsItsBytes() {
        AtomicReference<Completion<? super Integer>> kernel = new AtomicReference<>();
        PromptOperation<Integer> read = (token, completion) -> kernel.set(completion);
        work.setResult(resource);
        Task<Integer> task = Task.withTimeout(
                SECOND, clock, token -> TapOperations.start(read, token).map(n -> n));

        clock.advance(SECOND);
        assertThat(task.isCompleted()).as("while the engine has the buffer").isFalse();
        kernel.get().succeeded(3);

        assertThat(task.join()).isEqualTo(3);
    }
}
