package dev.triptych.tap;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.awaitility.Awaitility.await;

import dev.triptych.core.Action;
import dev.triptych.core.AsyncLocal;
import dev.triptych.core.CancellationTokenSource;
import java.io.IOException;
import java.lang.ref.WeakReference;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;

class SourceTest {
    private final TaskCompletionSource<Integer> source = new TaskCompletionSource<>();

    @Test
    void eachWayToCompleteSaysWhetherItCameFirst() {
        assertThat(source.task()).hasToString("Task[WAITING_FOR_ACTIVATION]");
        assertThat(source.trySetThrown(new CancellationException("stop"))).isTrue();

        assertThat(source.trySetThrown(new IOException())).isFalse();
        assertThat(source.trySetFromTask(Task.fromResult(1))).isFalse();
        assertThatIllegalStateException().isThrownBy(() -> source.setFromTask(Task.fromResult(1)));
        assertThatIllegalStateException().isThrownBy(() -> source.setException(List.of(new IOException())));
        assertThat(source.task()).hasToString("Task[CANCELED: java.util.concurrent.CancellationException: stop]");
    }

    @Test
    void aFutureOfAFinishedTaskIsFinished() {
        assertThat(Task.fromResult(7).toCompletableFuture()).isCompletedWithValue(7);
    }

    @Test
    void aFuturesStagesSeeNeitherTheLocalsNorTheSchedulerOfWhoeverCompletedTheTask() {
        AsyncLocal<String> local = new AsyncLocal<>();
        CompletableFuture<String> seen =
                source.task().toCompletableFuture().thenApply(one -> local.get() + " " + isOnDefault());

        onAScheduler(() -> {
            local.set("the completer's");
            source.setResult(1);
        });

        assertThat(seen).isCompletedWithValue("null true");
    }

    @Test
    void mapsAndLoopsDoNotInheritTheSchedulerOfWhoeverCompletedTheTask() {
        AsyncLocal<String> local = new AsyncLocal<>();
        List<Object> seen = new ArrayList<>();
        local.set("the caller's");
        source.task().map(one -> seen.add(isOnDefault()));
        Task.loop(() -> source.task().isCompleted()
                ? Task.fromResult(!seen.addAll(List.of(isOnDefault(), local.get())))
                : source.task().map(one -> true));
        local.set(null);

        onAScheduler(() -> source.setResult(1));

        assertThat(seen).containsExactly(true, true, "the caller's");
    }

    @Test
    void aWaitThatIsCanceledLetsGoOfItsSource() {
        CancellationTokenSource cancellation = new CancellationTokenSource();
        WeakReference<Task<Integer>> wait = new WeakReference<>(source.task().waitAsync(cancellation.token()));

        cancellation.cancel();

        await().pollInterval(Duration.ofMillis(1)).until(() -> {
            System.gc();
            return wait.refersTo(null);
        });
        source.setResult(1);
    }

    private static boolean isOnDefault() {
        return TaskScheduler.current() == TaskScheduler.defaultScheduler();
    }

    private static void onAScheduler(Action body) {
        new TaskFactory(TaskScheduler.of(Runnable::run)).startNew(body).join();
    }
}
