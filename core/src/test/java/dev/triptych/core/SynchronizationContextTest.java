package dev.triptych.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class SynchronizationContextTest {
    private final ExecutorService executor = Executors.newSingleThreadExecutor();
    private SynchronizationContext context;

    @BeforeEach
    void makeContext() throws Exception {
        Thread itsThread = executor.submit(Thread::currentThread).get();
        context =
                SynchronizationContext.of(executor, () -> Thread.currentThread().equals(itsThread));
    }

    @AfterEach
    void stopExecutor() {
        executor.shutdown();
    }

    @Test
    void anExecutorsContextIsCurrentOnItsThreadAndNowhereElse() throws Exception {
        assertThat(executor.submit(SynchronizationContext::current).get()).isSameAs(context);
        assertThat(SynchronizationContext.current()).isNull();
    }

    @Test
    void aTerminatedExecutorsContextIsForgotten() {
        var forgotten = new WeakReference<>(context);
        context = null;
        executor.shutdown();

        Threads.eventually(() -> {
            assertThat(SynchronizationContext.current()).isNull();
            System.gc();
            return forgotten.get() == null;
        });
    }

    @Test
    void sendWaitsRethrowsAndMayNest() {
        IOException error = new IOException();

        assertThatThrownBy(() -> context.send(() -> context.send(() -> {
                    assertThat(context.isOnItsThread()).isTrue();
                    throw error;
                })))
                .isSameAs(error);
    }

    @Test
    @SuppressWarnings("try")
    void postedWorkThrowsIntoTheErrorHandler() throws Exception {
        CompletableFuture<Throwable> handled = new CompletableFuture<>();
        IOException error = new IOException();
        try (Scope handler = ErrorHandler.install(handled::complete)) {
            context.post(() -> {
                throw error;
            });
            assertThat(handled.get()).isSameAs(error);
        }
    }

    @Test
    void oneAtATimeKeepsOrderAndIsCurrentInside() {
        SynchronizationContext serial = SynchronizationContext.oneAtATime();
        List<Integer> unsynchronized = new ArrayList<>();
        for (int i = 0; i < 10_000; i++) {
            int item = i;
            serial.post(() -> unsynchronized.add(SynchronizationContext.current() == serial ? item : -1));
        }

        serial.send(() -> assertThat(unsynchronized)
                .isEqualTo(IntStream.range(0, 10_000).boxed().toList()));
    }

    @Test
    void aBoundedContextRunsUpToItsLimitAndNoMore() throws Exception {
        SynchronizationContext bounded = SynchronizationContext.bounded(3);
        Semaphore started = new Semaphore(0);
        Semaphore release = new Semaphore(0);
        for (int i = 0; i < 4; i++) {
            bounded.post(() -> {
                started.release();
                release.acquire();
            });
        }

        started.acquire(3);
        assertThat(started.tryAcquire(50, TimeUnit.MILLISECONDS)).isFalse();
        release.release(4);
        started.acquire();
    }

    @Test
    void progressGoesToTheContextInWhichItWasMade() throws Exception {
        CompletableFuture<Boolean> onItsThread = new CompletableFuture<>();
        IProgress<Integer> progress = executor.submit(
                        () -> new Progress<Integer>(value -> onItsThread.complete(context.isOnItsThread())))
                .get();

        progress.report(1);

        assertThat(onItsThread.get()).isTrue();
    }

    @Test
    void progressWithNoContextComesInOrder() throws Exception {
        List<Integer> unsynchronized = new ArrayList<>();
        CountDownLatch left = new CountDownLatch(5000);
        IProgress<Integer> progress = new Progress<>(value -> {
            unsynchronized.add(value);
            left.countDown();
        });

        IntStream.range(0, 5000).forEach(progress::report);
        left.await();

        assertThat(unsynchronized).isSorted().hasSize(5000);
    }
}
