package dev.triptych.core.runtime;

import static org.assertj.core.api.Assertions.assertThat;

import dev.triptych.core.Threads;
import java.time.Duration;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

class WatchTest {
    private final Semaphore looks = new Semaphore(0);
    private final AtomicInteger lingeringLeft = new AtomicInteger(2);
    private final AtomicInteger decisions = new AtomicInteger();
    private final Watch watch = new Watch(this::inspect, () -> decisions.incrementAndGet() < 0);

    private void inspect() {
        if (lingeringLeft.getAndDecrement() > 0) {
            watch.linger();
        }
        looks.release();
    }

    @Test
    void aWatchLooksAgainUnaskedOnlyWhileItLingers() throws InterruptedException {
        watch.alert();
        looks.acquire(3);

        // Timers run in order, so a fourth look would come before this one.
        var later = new CountDownLatch(1);
        Threads.eventually(() -> decisions.get() >= 3);
        TimerThread.set(
                new TimerQueue.Entry(later::countDown), Duration.ofMillis(20).toNanos(), Nanos.NEVER);
        later.await();
        assertThat(looks.availablePermits()).isZero();
    }
}
