package dev.triptych.tap;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.triptych.core.CancellationToken;
import dev.triptych.core.CancellationTokenSource;
import dev.triptych.core.SynchronizationContext;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** What a pending task says that it waits for, which is all that the deadlock check has to go on. */
class LinksTest {
    private final Task<Boolean> pending = new TaskCompletionSource<Boolean>().task();
    private final SynchronizationContext context = SynchronizationContext.oneAtATime();
    private final TaskScheduler scheduler = TaskScheduler.of(context);

    @Test
    void aTaskWithOneWayToFinishNamesIt() {
        assertThat(Task.whenAny(pending).link()).isSameAs(pending);
        assertThat(Task.loop(() -> pending).link()).isSameAs(pending);
        assertThat(TaskCompletionSource.waitingOn(() -> context).task().link()).isSameAs(context);
        assertThat(Task.whenAny(pending, pending).link()).isNull();
    }

    @Test
    void aContinuationNeedsItsSchedulerUnlessSomethingElseCanEndIt() {
        CancellationToken token = new CancellationTokenSource().token();
        assertThat(continuation(CancellationToken.NONE).link()).isEqualTo(List.of(pending, context));
        assertThat(continuation(CancellationToken.NONE, TaskContinuationOptions.NOT_ON_FAULTED)
                        .link())
                .isSameAs(pending);
        assertThat(continuation(CancellationToken.NONE, TaskContinuationOptions.NOT_ON_CANCELED)
                        .link())
                .isSameAs(pending);
        assertThat(continuation(token).link()).isNull();
        assertThat(continuation(token, TaskContinuationOptions.LAZY_CANCELLATION)
                        .link())
                .isEqualTo(List.of(pending, context));
    }

    @Test
    void aParentWaitsForItsChildren() {
        List<Task<?>> children = new ArrayList<>();
        Task<Boolean> parent = new TaskFactory(TaskScheduler.of(Runnable::run))
                .startNew(
                        () -> children.add(new TaskCompletionSource<>(TaskCreationOptions.ATTACHED_TO_PARENT).task()));
        assertThat(parent.link()).isEqualTo(children);
    }

    @Test
    void aChildsFaultThatItsParentCaughtIsNotRaisedAgain() {
        TaskFactory inPlace = new TaskFactory(TaskScheduler.of(Runnable::run));
        Task<Throwable> parent = inPlace.startNew(() -> {
            Task<Integer> child = inPlace.startNew(() -> Integer.parseInt("x"), TaskCreationOptions.ATTACHED_TO_PARENT);
            return catchThrowable(child::result);
        });
        assertThat(parent.join()).hasCauseInstanceOf(NumberFormatException.class);
    }

    @Test
    void schedulersSayWhatTheyAre() {
        var pair = new ConcurrentExclusiveSchedulerPair();
        assertThat(pair.exclusiveScheduler()).hasToString("an exclusive scheduler");
        assertThat(pair.concurrentScheduler()).hasToString("a concurrent scheduler");
        assertThat(TaskScheduler.defaultScheduler().maximumConcurrencyLevel()).isEqualTo(Integer.MAX_VALUE);
    }

    @Test
    void thePoolsSchedulerRunsATaskInPlaceOnlyWhenAsked() {
        Task<Thread> cold = Task.create(Thread::currentThread);
        cold.runSynchronously(TaskScheduler.defaultScheduler());
        assertThat(cold.join()).isSameAs(Thread.currentThread());
    }

    private Task<Integer> continuation(CancellationToken token, TaskContinuationOptions... options) {
        return pending.continueWith(done -> 1, scheduler, List.of(options), token);
    }
}
