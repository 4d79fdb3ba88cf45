package dev.triptych.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

class ThreadPoolTest {
    @Test
    void jobsThatAllBlockAllStart() throws Exception {
        CyclicBarrier allStarted = new CyclicBarrier(65);
        CountDownLatch passed = new CountDownLatch(64);
        for (int i = 0; i < 64; i++) {
            ThreadPool.queueUserWorkItem(() -> {
                allStarted.await();
                passed.countDown();
            });
        }

        allStarted.await();
        assertThat(passed.await(1, TimeUnit.MINUTES)).isTrue();
    }

    @Test
    void jobsThatOnlyComputeAddNoThread() throws Exception {
        AtomicBoolean stop = new AtomicBoolean();
        CountDownLatch first = new CountDownLatch(1);
        CountDownLatch second = new CountDownLatch(1);
        try (ThreadPool pool = new ThreadPool(1, 10)) {
            pool.execute(() -> {
                first.countDown();
                Threads.computeUntil(stop);
            });
            first.await();
            pool.execute(second::countDown);

            assertThat(second.await(100, TimeUnit.MILLISECONDS)).isFalse();
            assertThat(pool.threadCount()).isEqualTo(1);
            stop.set(true);
            second.await();
        }
    }

    @Test
    void theBoundHoldsUntilItIsRaised() throws Exception {
        ManualResetEvent release = new ManualResetEvent(false);
        Semaphore started = new Semaphore(0);
        try (ThreadPool pool = new ThreadPool(1, 2)) {
            for (int i = 0; i < 3; i++) {
                pool.execute(() -> {
                    started.release();
                    release.waitOne();
                });
            }
            started.acquire(2);
            assertThat(pool.pendingWorkItemCount()).isEqualTo(1);
            assertThat(pool.availableThreads()).isZero();

            pool.setMaxThreads(3);
            started.acquire();
            assertThat(pool.threadCount()).isEqualTo(3);
            release.set();
        }
    }

    @Test
    @SuppressWarnings("try")
    void aJobLeavesNothingForTheNext() throws Exception {
        AsyncLocal<String> local = new AsyncLocal<>();
        BlockingQueue<String> log = new LinkedBlockingQueue<>();
        try (ThreadPool pool = new ThreadPool(1, 1);
                Scope handler = ErrorHandler.install(error -> log.add(error.getMessage()))) {
            pool.execute(() -> {
                local.set("leak");
                Thread.currentThread().interrupt();
                throw new AssertionError("boom");
            });
            pool.execute(() -> log.add(local.get() + " " + Thread.interrupted() + " "
                    + Thread.currentThread().isDaemon()));

            assertThat(List.of(log.take(), log.take())).containsExactly("boom", "null false true");
        }
    }

    @Test
    void closingRunsWhatIsQueuedAndThenEndsTheThreads() {
        AtomicInteger ran = new AtomicInteger();
        ThreadPool pool = new ThreadPool(2, 2);
        for (int i = 0; i < 1000; i++) {
            pool.execute(ran::incrementAndGet);
        }

        pool.close();

        assertThatThrownBy(() -> pool.execute(() -> {})).isInstanceOf(RejectedExecutionException.class);
        Threads.eventually(() -> ran.get() == 1000 && pool.threadCount() == 0);
    }
}
