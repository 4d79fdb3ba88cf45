package dev.triptych.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.triptych.core.runtime.ThreadState;
import java.time.Duration;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A worker queues the job that follows its own without waking another. That job must never be stranded. */
class NextJobTest {
    @ParameterizedTest
    @ValueSource(strings = {"returns", "blocks in the library", "blocks in the JDK", "computes"})
    void itRunsWhateverItsWorkerDoesNext(String then) {
        ManualResetEvent ran = new ManualResetEvent(false);
        CountDownLatch latch = new CountDownLatch(1);
        AtomicBoolean flag = new AtomicBoolean();
        assumeTrue(!then.equals("computes") || Runtime.getRuntime().availableProcessors() > 1);

        ThreadPool.queueUserWorkItem(() -> {
            ThreadState.current().nextJobs(job -> {}).execute(() -> {
                flag.set(true);
                latch.countDown();
                ran.set();
            });
            switch (then) {
                case "blocks in the library" -> ran.waitOne();
                case "blocks in the JDK" -> latch.await();
                case "computes" -> Threads.computeUntil(flag);
                default -> {}
            }
        });

        assertThat(ran.waitOne(Duration.ofMinutes(1))).isTrue();
    }
}
