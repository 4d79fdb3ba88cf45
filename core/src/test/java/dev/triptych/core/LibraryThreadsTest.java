package dev.triptych.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;

class LibraryThreadsTest {
    @Test
    void aShutdownWaitsForAJobAndThenEndsItsThread() {
        ManualResetEvent release = new ManualResetEvent(false);
        CompletableFuture<Thread> worker = new CompletableFuture<>();
        ThreadPool.queueUserWorkItem(() -> {
            assertThatThrownBy(() -> LibraryThreads.shutDown(Duration.ZERO)).hasMessageContaining("its own end");
            worker.complete(Thread.currentThread());
            release.waitOne();
        });
        assertThat(worker.join().isDaemon()).isTrue();
        assertThat(LibraryThreads.shutDown(Duration.ZERO)).isFalse();

        release.set();

        assertThat(LibraryThreads.shutDown(Duration.ofMinutes(1))).isTrue();
        assertThat(worker.join().isAlive()).isFalse();
    }
}
