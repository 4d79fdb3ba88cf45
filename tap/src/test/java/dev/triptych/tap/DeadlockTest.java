package dev.triptych.tap;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.triptych.core.SynchronizationContext;
import java.time.Duration;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicReference;
import org.junit.jupiter.api.Test;

class DeadlockTest {
    private final TaskCompletionSource<Integer> source = new TaskCompletionSource<>();
    private final SynchronizationContext ui = SynchronizationContext.oneAtATime();

    private Task<Integer> needingUi() {
        return source.task().continueWith(t -> 1, TaskScheduler.of(ui));
    }

    @Test
    void blockingAContextOnWorkThatNeedsItNamesTheCure() {
        Task<?> indirect = Task.whenAll(
                new TaskCompletionSource<Integer>().task(), needingUi().map(x -> x));

        assertThatThrownBy(() -> ui.send(indirect::join))
                .isInstanceOf(IllegalStateException.class)
                .hasMessageContainingAll("Deadlock", "configureAwait(false)");
        assertThatThrownBy(() -> ui.send(indirect.asyncWaitHandle()::waitOne)).hasMessageContaining("Deadlock");
    }

    @Test
    void aDeadlockThatFormsDuringTheWaitIsFoundToo() {
        Task<Integer> later = Task.delay(Duration.ofMillis(20)).flatMap(done -> needingUi());

        assertThatThrownBy(() -> ui.send(later::join)).hasMessageContaining("Deadlock");
    }

    @Test
    void waitsThatCanEndAreLeftAlone() {
        Task<Integer> shared = Task.delay(Duration.ofMillis(20)).map(done -> 1);

        ui.send(() -> {
            assertThat(Task.whenAll(shared, shared.map(x -> x + 1)).join()).containsExactly(1, 2);
            assertThatThrownBy(needingUi().waitAsync(Duration.ofMillis(1))::join)
                    .isInstanceOf(TimeoutException.class);
            assertThatThrownBy(() -> needingUi().join(Duration.ofMillis(1))).isInstanceOf(TimeoutException.class);
        });
    }

    @Test
    void aTaskCannotBlockOnItself() {
        AtomicReference<Task<Integer>> downstream = new AtomicReference<>();
        downstream.set(source.task().map(x -> downstream.get().join()).map(x -> x));

        source.setResult(1);

        assertThatThrownBy(downstream.get()::join).hasMessageContaining("itself running");
    }

    @Test
    void aCycleOfTasksIsNamed() {
        AtomicReference<Task<Integer>> cycle = new AtomicReference<>();
        cycle.set(source.task().flatMap(x -> cycle.get()).map(x -> x));

        source.setResult(1);

        assertThatThrownBy(cycle.get()::join).hasMessageContaining("its own result");
    }
}
