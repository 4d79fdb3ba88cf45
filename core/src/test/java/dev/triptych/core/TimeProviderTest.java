package dev.triptych.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;

class TimeProviderTest {
    private final ManualTimeProvider clock = new ManualTimeProvider();
    private final List<String> log = new ArrayList<>();

    private ITimer logAt(String name, long dueMillis, long periodMillis) {
        return clock.createTimer(
                () -> log.add(name + clock.utcNow().toEpochMilli()),
                Duration.ofMillis(dueMillis),
                Duration.ofMillis(periodMillis));
    }

    @Test
    void aManualClockStopsAtEachTimerInOrder() {
        logAt("late", 25, 0);
        logAt("tick", 10, 10);
        logAt("now", 0, -1);
        assertThat(log).isEmpty();

        clock.advance(Duration.ofMillis(35));

        assertThat(log).containsExactly("now0", "tick10", "tick20", "late25", "tick30");
        assertThat(clock.elapsedTime(0)).hasMillis(35);
    }

    @Test
    void aClosedTimerIsUnlinkedAndCannotRestart() {
        ITimer timer = logAt("closed", 10, 10);

        timer.close();

        assertThat(timer.change(Duration.ZERO, Duration.ZERO)).isFalse();
        assertThat(clock.activeTimers()).isZero();
    }

    @Test
    @SuppressWarnings("try")
    void aThrowingTimerReachesTheErrorHandlerAndStopsNoOther() {
        clock.createTimer(
                () -> {
                    throw new IOException("boom");
                },
                Duration.ZERO,
                Timeout.INFINITE);
        logAt("next", 1, 0);

        try (Scope handler = ErrorHandler.install(error -> log.add(error.getMessage()))) {
            clock.advance(Duration.ofMillis(1));
        }

        assertThat(log).containsExactly("boom", "next1");
    }

    @Test
    void negativeDelaysAreRefusedAndHugeOnesNeverFire() {
        assertThatThrownBy(() -> logAt("bad", -2, 0)).hasMessageContaining("Timeout.INFINITE");

        logAt("huge", Long.MAX_VALUE, 0);
        clock.advance(Duration.ofDays(36_500));
        assertThat(log).isEmpty();
    }

    @Test
    @SuppressWarnings("try")
    void aRealTimerFiresNoEarlierThanDueWithItsLocalsThoughALaterOneWasFirst() throws Exception {
        TimeProvider real = TimeProvider.system();
        AsyncLocal<String> local = new AsyncLocal<>();
        CompletableFuture<String> fired = new CompletableFuture<>();
        local.set("mine");
        long start = real.timestamp();

        try (ITimer later = real.createTimer(() -> {}, Duration.ofHours(1), Timeout.INFINITE)) {
            real.createTimer(() -> fired.complete(local.get()), Duration.ofMillis(20), Timeout.INFINITE);
            assertThat(fired.get()).isEqualTo("mine");
        }
        assertThat(real.elapsedTime(start)).isGreaterThanOrEqualTo(Duration.ofMillis(20));
    }
}
