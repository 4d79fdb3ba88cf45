package dev.triptych.core;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What things say of themselves, in messages and to a debugger. */
class DescriptionsTest {
    @Test
    void aTokenSaysWhetherItIsCanceled() {
        CancellationTokenSource source = new CancellationTokenSource();
        assertThat(CancellationToken.NONE).hasToString("CancellationToken.NONE");
        assertThat(source.token()).hasToString("CancellationToken[not canceled]");
        source.cancel();
        assertThat(source.token()).hasToString("CancellationToken[canceled]");
    }

    @Test
    void aContextSaysWhatKindItIs() {
        assertThat(SynchronizationContext.oneAtATime()).hasToString("a one-at-a-time context");
        assertThat(SynchronizationContext.bounded(3)).hasToString("a context bounded to 3");
        PumpContext.run(() -> assertThat(SynchronizationContext.current())
                .hasToString("the pump on " + Thread.currentThread().getName()));
    }

    @ParameterizedTest
    @CsvSource({"8,(java.io.IOException: 7)", "10,(java.io.IOException: 7) and 2 more"})
    void anAggregateShowsItsFirstEightErrors(int count, String ending) {
        var aggregate = new AggregateException(IntStream.range(0, count)
                .mapToObj(index -> new IOException("" + index))
                .toList());
        assertThat(aggregate)
                .hasMessageStartingWith("One or more errors occurred. (java.io.IOException: 0)")
                .hasMessageEndingWith(ending);
        assertThat(aggregate.getSuppressed()).hasSize(count - 1);
    }

    @Test
    void theClocksTellTheirTime() {
        ManualTimeProvider clock = new ManualTimeProvider(Instant.ofEpochSecond(100));
        clock.advance(Duration.ofSeconds(2));
        long start = clock.timestamp();
        clock.advance(Duration.ofSeconds(3));
        assertThat(clock.elapsedTime(start)).hasSeconds(3);
        assertThat(clock.utcNow()).isEqualTo(Instant.ofEpochSecond(105));

        long before = System.nanoTime();
        assertThat(TimeProvider.system().timestamp()).isBetween(before, System.nanoTime());
        assertThat(TimeProvider.system().utcNow()).isAfter(Instant.EPOCH);
    }
}
