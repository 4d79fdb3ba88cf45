package dev.triptych.tap;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.triptych.core.CancellationTokenSource;
import dev.triptych.core.OperationCanceledException;
import java.io.IOException;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;

class FuturesTest {
    private final CompletableFuture<String> future = new CompletableFuture<>();
    private final CancellationTokenSource cancellation = new CancellationTokenSource();

    @Test
    void theOriginalExceptionSurvivesBothWays() {
        IOException error = new IOException();
        Task<String> task = Task.from(Task.from(future.thenApply(x -> x)).toCompletableFuture());

        future.completeExceptionally(error);

        assertThatThrownBy(task::join).isSameAs(error);
    }

    @Test
    void cancellationSurvivesBothWays() {
        Task<String> task = Task.from(future);
        CompletableFuture<String> back = task.toCompletableFuture();

        future.cancel(false);

        assertThat(task.isCanceled()).isTrue();
        assertThat(back).isCancelled();
    }

    @Test
    void aTokenCancelsTheSource() {
        Task<String> task = Task.from(future, cancellation.token());

        cancellation.cancel();

        assertThat(future).isCancelled();
        assertThatThrownBy(task::join)
                .isInstanceOfSatisfying(
                        OperationCanceledException.class,
                        e -> assertThat(e.cancellationToken()).isSameAs(cancellation.token()));
    }

    @Test
    void aTokenEndsTheWaitForAStageThatCannotBeCanceled() {
        Task<String> task = Task.from(future.minimalCompletionStage(), cancellation.token());

        cancellation.cancel();

        assertThat(task.isCanceled()).isTrue();
    }

    @Test
    void aFutureHasNoPowerOverItsTask() {
        Task<String> task = Task.from(future);

        task.toCompletableFuture().cancel(true);
        task.toCompletableFuture().complete("forged");
        future.complete("real");

        assertThat(task.join()).isEqualTo("real");
    }
}
