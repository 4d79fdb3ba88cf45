package dev.triptych.core;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** The figures that the port, the pool and the manual clock give of themselves. */
class CountsTest {
    @Test
    void aThreadRunsOnOnePortAtATime() {
        try (CompletionPort first = new CompletionPort(1);
                CompletionPort second = new CompletionPort(1)) {
            IntStream.range(0, 3).forEach(bytes -> first.post(bytes, null, null));
            second.post(0, null, null);

            assertThat(first.dequeueBatch(1, Duration.ZERO)).hasSize(1);
            new ManualResetEvent(false).waitOne(Duration.ofNanos(1));
            assertThat(first.runningThreads()).as("after a wait").isOne();

            second.dequeue();
            assertThat(List.of(first.runningThreads(), second.runningThreads())).containsExactly(0, 1);
            second.leave();
            assertThat(second.runningThreads()).isZero();
        }
    }

    @Test
    void closingAPortDropsItsPackets() {
        CompletionPort port = new CompletionPort(1);
        port.post(0, null, null);
        port.close();
        assertThat(port.queuedPackets()).isZero();
    }

    @Test
    void anIdleWorkerIsAvailableAndABusyOneIsNot() {
        try (ThreadPool pool = new ThreadPool(1, 5)) {
            ManualResetEvent release = new ManualResetEvent(false);
            pool.execute(release::waitOne);
            Threads.eventually(() -> pool.availableThreads() == 4);
            release.set();
            Threads.eventually(() -> pool.availableThreads() == 5);
            assertThat(pool.maxThreads()).isEqualTo(5);
        }
    }

    @Test
    void aManualClockCountsItsTimersAndRunsThemOutsideItsCallersContext() {
        ManualTimeProvider clock = new ManualTimeProvider();
        List<Boolean> hadContext = new ArrayList<>();
        clock.createTimer(
                () -> hadContext.add(SynchronizationContext.current() != null),
                Duration.ofSeconds(1),
                Timeout.INFINITE);
        assertThat(clock.activeTimers()).isOne();

        PumpContext.run(() -> clock.advance(Duration.ofSeconds(1)));

        assertThat(hadContext).containsExactly(false);
        assertThat(clock.activeTimers()).isZero();
    }
}
