package dev.triptych.testkit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.triptych.core.Scope;
import dev.triptych.core.SynchronizationContext;
import dev.triptych.tap.Task;
import dev.triptych.tap.TaskCompletionSource;
import dev.triptych.tap.TaskFactory;
import dev.triptych.tap.TaskScheduler;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class ManualQueueTest {
    private final List<Object> log = new ArrayList<>();

    @Test
    void aSchedulerRunsTasksInOrderAndOnlyWhenTold() {
        ManualScheduler scheduler = new ManualScheduler();
        TaskFactory factory = new TaskFactory(scheduler);
        factory.startNew(() -> log.add("first")).continueWith(t -> log.add("continuation"), scheduler);
        factory.startNew(() -> log.add("second"));
        assertThat(scheduler.pendingCount()).isEqualTo(2);

        assertThat(scheduler.runAll()).isEqualTo(3);

        assertThat(log).containsExactly("first", "second", "continuation");
    }

    @Test
    @SuppressWarnings("try")
    void aContextIsCurrentInItsWorkAndNamesAWaitForIt() {
        ManualContext context = new ManualContext();
        TaskCompletionSource<Integer> source = new TaskCompletionSource<>();
        Task<SynchronizationContext> next;
        try (Scope current = context.enter()) {
            next = source.task()
                    .continueWith(
                            t -> SynchronizationContext.current(), TaskScheduler.fromCurrentSynchronizationContext());
            assertThatThrownBy(next::join).hasMessageContaining("Deadlock");
        }
        source.setResult(1);

        assertThat(context.runNext()).isTrue();

        assertThat(next.join()).isSameAs(context);
        assertThat(SynchronizationContext.current()).isNull();
    }
}
