package dev.triptych.core;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;

class BlockProbeTest {
    @Test
    void aThreadIsBlockedOnlyIfItWaitsInTheSameJobAsAtTheLastLook() {
        CountDownLatch release = new CountDownLatch(1);
        var waiter = Threads.start(() -> release.await(1, TimeUnit.DAYS)).onceBlocked();
        BlockProbe probe = new BlockProbe(waiter.thread());
        assertThat(probe.hasProgressed()).isFalse();

        probe.noteProgress();

        assertThat(probe.hasProgressed()).isTrue();
        assertThat(probe.isBlocked()).isFalse();
        assertThat(probe.isBlocked()).isTrue();
        release.countDown();
    }
}
