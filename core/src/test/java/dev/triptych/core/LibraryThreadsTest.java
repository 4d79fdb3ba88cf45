package dev.triptych.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.triptych.core.runtime.LibraryThread;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;

class LibraryThreadsTest {
    @Test
    @SuppressWarnings("ThreadPriorityCheck")
    void aThreadInheritsNothingFromItsStarter() throws Exception {
        Thread made = Threads.start(() -> {
                    Thread.currentThread().setPriority(Thread.MIN_PRIORITY);
                    Thread.currentThread().setContextClassLoader(null);
                    return new LibraryThread("test", () -> {});
                })
                .get();

        assertThat(made.getPriority()).isEqualTo(Thread.NORM_PRIORITY);
        assertThat(made.getContextClassLoader()).isSameAs(LibraryThread.class.getClassLoader());
    }

    @Test
    void aShutdownRunsTheStoppers() {
        List<String> ran = new ArrayList<>();
        Runnable stopper = () -> ran.add("stopper");
        LibraryThread.stoppers().add(stopper);

        LibraryThreads.shutDown(Duration.ZERO);

        LibraryThread.stoppers().remove(stopper);
        assertThat(ran).containsExactly("stopper");
    }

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
