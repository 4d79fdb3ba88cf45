package dev.triptych.core.runtime;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.junit.jupiter.api.Test;

class LibraryThreadTest {
    @Test
    void aThreadThatAnExecutorStartsIsLive() throws Exception {
        ExecutorService executor = Executors.newSingleThreadExecutor(body -> new LibraryThread("test", body));
        try {
            Thread thread = executor.submit(Thread::currentThread).get();

            assertThat(LibraryThread.live()).contains((LibraryThread) thread);
        } finally {
            executor.shutdown();
        }
    }

    @Test
    void aThreadThatWasNeverStartedIsNotLive() {
        LibraryThread unstarted = new LibraryThread("test", () -> {});

        assertThat(LibraryThread.live()).doesNotContain(unstarted);
    }
}
