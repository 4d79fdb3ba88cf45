package dev.triptych.tap;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.RejectedExecutionException;
import org.junit.jupiter.api.Test;

class SchedulingTest {
    private final List<String> log = new CopyOnWriteArrayList<>();
    private final ConcurrentExclusiveSchedulerPair pair = new ConcurrentExclusiveSchedulerPair();
    private final TaskFactory concurrent = new TaskFactory(pair.concurrentScheduler());
    private final TaskFactory exclusive = new TaskFactory(pair.exclusiveScheduler());

    @Test
    void concurrentTasksOverlapAndAnExclusiveOneRunsAloneInItsTurn() {
        CyclicBarrier together = new CyclicBarrier(3);
        for (int i = 0; i < 3; i++) {
            concurrent.startNew(() -> log.add("read " + (together.await() >= 0)));
        }
        exclusive.startNew(() -> log.add("write"));
        concurrent.startNew(() -> log.add("later read"));

        pair.complete();
        pair.completion().join();

        assertThat(log).containsExactly("read true", "read true", "read true", "write", "later read");
        assertThatThrownBy(exclusive.startNew(() -> 1)::join).isInstanceOf(RejectedExecutionException.class);
    }

    @Test
    void aTaskThatWaitsForItsOwnSideRunsItAndOneThatWaitsForTheOtherIsToldWhy() {
        assertThat(exclusive.startNew(() -> exclusive.startNew(() -> 1).join()).join())
                .isEqualTo(1);
        assertThatThrownBy(concurrent.startNew(() -> exclusive.startNew(() -> 1).join())::join)
                .hasMessageContaining("Deadlock");
        assertThatThrownBy(exclusive.startNew(() -> concurrent.startNew(() -> 1).join())::join)
                .hasMessageContaining("Deadlock");
    }

    @Test
    void aBodySeesItsSchedulerUnlessThatIsHidden() {
        assertThat(exclusive.startNew(TaskScheduler::current).join()).isSameAs(pair.exclusiveScheduler());
        assertThat(exclusive
                        .startNew(TaskScheduler::current, TaskCreationOptions.HIDE_SCHEDULER)
                        .join())
                .isSameAs(TaskScheduler.defaultScheduler());
    }

    @Test
    void everyCreationOptionMeansTheSameOnAContinuation() {
        for (TaskCreationOptions option : TaskCreationOptions.values()) {
            assertThat(Options.bit(option)).isEqualTo(Options.bit(TaskContinuationOptions.valueOf(option.name())));
        }
        assertThat(Task.completedTask()
                        .continueWith(t -> Thread.currentThread().getName(), TaskContinuationOptions.LONG_RUNNING)
                        .join())
                .startsWith("triptych-long-running");
        assertThatThrownBy(() -> Task.completedTask()
                        .continueWith(
                                t -> 1,
                                TaskContinuationOptions.ONLY_ON_FAULTED,
                                TaskContinuationOptions.NOT_ON_FAULTED))
                .isInstanceOf(IllegalArgumentException.class);
    }

    @Test
    void aColdTaskRunsOnceWhereItIsTold() {
        Task<Thread> cold = Task.create(Thread::currentThread);

        cold.runSynchronously();

        assertThat(cold.join()).isSameAs(Thread.currentThread());
        assertThatThrownBy(cold::start).hasMessageContaining("only once");
    }

    private static Task<Void> attachedChildren(int depth) {
        return Task.factory()
                .startNew(
                        () -> {
                            if (depth > 0) {
                                attachedChildren(depth - 1);
                            }
                        },
                        TaskCreationOptions.ATTACHED_TO_PARENT);
    }

    @Test
    void aDeepFamilyCompletesWithoutOverflow() {
        assertThat(attachedChildren(100_000).join()).isNull();
    }

    private static <T> Task<T> after(Awaitable<?> awaitable, Callable<T> continuation) {
        TaskCompletionSource<T> done = new TaskCompletionSource<>();
        awaitable.getAwaiter().onCompleted(() -> done.setResult(continuation.call()));
        return done.task();
    }

    @Test
    void anAwaiterGoesBackToItsContextUnlessConfiguredNotTo() {
        Thread caller = Thread.currentThread();
        Callable<Boolean> onCaller = () -> Thread.currentThread().equals(caller);

        List<Boolean> resumedOnCaller = AsyncPump.run(() -> {
            Task<Void> elsewhere = Task.delay(Duration.ofMillis(1));
            return Task.whenAll(
                    after(elsewhere, onCaller),
                    after(elsewhere.configureAwait(false), onCaller),
                    after(Task.yield(), onCaller));
        });

        assertThat(resumedOnCaller).containsExactly(true, false, true);
    }

    @Test
    void aPumpRethrowsTheOriginalException() {
        IOException error = new IOException();

        assertThatThrownBy(() -> AsyncPump.run(() -> Task.run(() -> {
                    throw error;
                })))
                .isSameAs(error);
    }

    @Test
    void whenEachGivesTasksInTheOrderTheyComplete() {
        TaskCompletionSource<String> a = new TaskCompletionSource<>();
        TaskCompletionSource<String> b = new TaskCompletionSource<>();
        Task<String> ready = Task.fromResult("ready");
        List<Task<Task<String>>> each = Task.whenEach(List.of(a.task(), b.task(), ready));

        b.setCanceled();
        assertThat(each).map(Task::isCompleted).containsExactly(true, true, false);
        a.setResult("a");

        assertThat(Task.whenAll(each).join()).containsExactly(ready, b.task(), a.task());
    }
}
