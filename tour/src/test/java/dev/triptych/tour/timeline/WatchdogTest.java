package dev.triptych.tour.timeline;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import java.io.IOException;
import java.time.Duration;
import java.util.concurrent.CountDownLatch;
import org.junit.jupiter.api.Test;

class WatchdogTest {
    @Test
    void workThatStallsIsGivenUp() {
        Watchdog watchdog = new Watchdog(Duration.ofMillis(1));
        CountDownLatch release = new CountDownLatch(1);
        watchdog.noteProgress();

        assertThat(watchdog.run(release::await)).isFalse();

        release.countDown();
    }

    @Test
    void workThatEndsGivesItsOutcome() {
        Watchdog watchdog = new Watchdog(Duration.ofMinutes(1));
        assertThat(watchdog.run(() -> {})).isTrue();
        assertThatIOException()
                .isThrownBy(() -> watchdog.run(() -> {
                    throw new IOException();
                }));
    }
}
