package dev.triptych.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.time.Duration;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

/** A long timer waits outside the timer queue at first, and must behave as any other. */
class SystemTimerTest {
    private static final Duration HOUR = Duration.ofHours(1);

    private final Semaphore ticks = new Semaphore(0);

    @AutoClose
    final ITimer timer = TimeProvider.system().unsafeCreateTimer(ticks::release);

    @Test
    void longTimersFireOnceAndNeverEarlyAndThoseClosedBetweenThemDoNot() throws InterruptedException {
        AtomicLong earliest = new AtomicLong(Long.MAX_VALUE);
        for (int i = 0; i < 6000; i++) {
            long start = System.nanoTime();
            Action tick = () -> {
                earliest.accumulateAndGet(System.nanoTime() - start, Math::min);
                ticks.release();
            };
            TimeProvider.system().createTimer(tick, SystemTimer.LONG, Timeout.INFINITE);
            TimeProvider.system()
                    .createTimer(() -> earliest.set(0), SystemTimer.LONG.multipliedBy(100), Timeout.INFINITE)
                    .close();
        }

        ticks.acquire(6000);

        assertThat(Duration.ofNanos(earliest.get())).isGreaterThanOrEqualTo(SystemTimer.LONG);
        assertThat(ticks.availablePermits()).isZero();
    }

    @Test
    void aLaterChangeReplacesALongDelay() {
        assertThat(timer.change(HOUR, Timeout.INFINITE)).isTrue();
        assertThat(timer.change(Duration.ZERO, Duration.ofMillis(1))).isTrue();
        ticks.acquireUninterruptibly(3);
    }

    @Test
    void aClosedTimerCannotRestart() {
        timer.change(HOUR, Timeout.INFINITE);
        timer.close();
        assertThat(timer.change(HOUR, Timeout.INFINITE)).isFalse();
        assertThat(timer.change(Duration.ZERO, Timeout.INFINITE)).isFalse();
    }

    @Test
    void aNegativePeriodIsRefusedAtOnce() {
        assertThatIllegalArgumentException().isThrownBy(() -> timer.change(HOUR, Duration.ofSeconds(-1)));
    }
}
