package dev.triptych.eap;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.triptych.core.Action;
import dev.triptych.core.ErrorHandler;
import dev.triptych.core.Scope;
import dev.triptych.core.SynchronizationContext;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class AsyncOperationTest {
    private final BlockingQueue<Object> log = new LinkedBlockingQueue<>();

    @Test
    void theContextHearsOfStartPostsAndCompletionInOrder() {
        RecordingContext context = RecordingContext.install();
        AsyncOperation operation = AsyncOperationManager.createOperation("state");

        operation.post(() -> {});
        operation.postOperationCompleted(() -> {});

        assertThat(operation.synchronizationContext()).isSameAs(context);
        assertThat(context.calls).containsExactly("started", "post", "post", "completed");
        assertThatThrownBy(operation::operationCompleted).isInstanceOf(IllegalStateException.class);
    }

    @Test
    void theCompletedHandlerCanNeverPostAgain() throws Exception {
        for (int i = 0; i < 1000; i++) {
            AsyncOperation operation = AsyncOperationManager.createOperation(null);
            operation.postOperationCompleted(
                    () -> log.add(String.valueOf(catchThrowable(() -> operation.post(() -> {})))));

            assertThat(log.take()).asString().contains("is completed");
        }
    }

    @Test
    void withNoContextASlowHandlerIsNotOvertaken() throws Exception {
        AsyncOperation operation = AsyncOperationManager.createOperation(null);
        CountDownLatch release = new CountDownLatch(1);
        operation.post(() -> release.await());
        IntStream.rangeClosed(1, 100).forEach(i -> operation.post(() -> log.add(i)));
        operation.postOperationCompleted(() -> log.add(101));

        assertThat(log.poll(50, TimeUnit.MILLISECONDS)).isNull();
        release.countDown();

        for (int i = 1; i <= 101; i++) {
            assertThat(log.take()).isEqualTo(i);
        }
    }

    @Test
    void aCompletionWaitsForAPostThatIsUnderWay() {
        AtomicReference<AsyncOperation> operation = new AtomicReference<>();
        Action progress = () -> log.add("progress");
        SynchronizationContext.setSynchronizationContext(new SynchronizationContext() {
            @Override
            public void post(Action action) {
                if (action == progress) {
                    operation.get().postOperationCompleted(() -> log.add("completed"));
                }
                runInside(action);
            }
        });
        operation.set(AsyncOperationManager.createOperation(null));

        operation.get().post(progress);

        assertThat(log).containsExactly("progress", "completed");
    }

    @Test
    @SuppressWarnings("try")
    void aCompletionThatTheContextRefusesIsStillDelivered() throws Exception {
        ExecutorService stopped = Executors.newSingleThreadExecutor();
        stopped.shutdown();
        SynchronizationContext.setSynchronizationContext(SynchronizationContext.of(stopped, () -> false));

        try (Scope handler = ErrorHandler.install(log::add)) {
            AsyncOperationManager.createOperation(null).postOperationCompleted(() -> log.add("completed"));
        }

        assertThat(log.take()).isInstanceOf(RejectedExecutionException.class);
        assertThat(log.take()).isEqualTo("completed");
    }
}
