package dev.triptych.await;

import static dev.triptych.tap.Async.await;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.triptych.core.Action;
import dev.triptych.core.AsyncLocal;
import dev.triptych.core.CancellationTokenSource;
import dev.triptych.core.ErrorHandler;
import dev.triptych.core.ManualTimeProvider;
import dev.triptych.core.Progress;
import dev.triptych.core.PumpContext;
import dev.triptych.core.Scope;
import dev.triptych.core.ThreadPool;
import dev.triptych.tap.AsyncTaskMethodBuilder;
import dev.triptych.tap.AsyncVoid;
import dev.triptych.tap.Awaitable;
import dev.triptych.tap.Awaiter;
import dev.triptych.tap.IAsyncStateMachine;
import dev.triptych.tap.Task;
import dev.triptych.tap.TaskCompletionSource;
import java.io.IOException;
import java.lang.ref.WeakReference;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.awaitility.Awaitility;
import org.junit.jupiter.api.Test;

/** C#'s rules for async methods, and what tools see of them. This class is woven by the build. */
class SemanticsTest {
    private final Steps steps = new Steps();
    private final IOException error = new IOException();

    private Task<String> echo(Task<String> task, boolean throwFirst) throws IOException {
        if (throwFirst) {
            throw error;
        }
        return steps.later(await(task) + "!");
    }

    @AsyncVoid
    private static void reportThenAwait(List<String> seen) {
        new Progress<String>(seen::add).report("reported");
        seen.add(await(Task.fromResult("awaited")));
        await(Task.yield());
        seen.add("yielded");
    }

    @Test
    void aQueuedReportComesAfterAFinishedAwaitAndBeforeAYield() {
        List<String> seen = new ArrayList<>();

        PumpContext.run(() -> reportThenAwait(seen));

        assertThat(seen).containsExactly("awaited", "reported", "yielded");
    }

    @Test
    void anEarlyThrowLandsInTheTaskAndAReturnedTaskIsAdopted() throws IOException {
        Task<String> failed = echo(Task.fromResult(""), true);

        assertThatThrownBy(failed::join).isSameAs(error);
        assertThat(steps.drive(echo(steps.later("late"), false))).isEqualTo("late!");
        assertThat(echo(Task.fromCanceled(new CancellationTokenSource(Duration.ZERO).token()), false)
                        .isCanceled())
                .isTrue();
        assertThatThrownBy(echo(null, false)::join).isInstanceOf(NullPointerException.class);
    }

    @Test
    void localsFollowTheMethodToAnotherThreadAndNeverReachItsCaller() throws Exception {
        AsyncLocal<String> local = new AsyncLocal<>();
        TaskCompletionSource<Thread> elsewhere = new TaskCompletionSource<>();
        Callable<Task<String>> method = () -> {
            local.set("mine");
            return Task.fromResult(await(elsewhere.task()).equals(Thread.currentThread()) + " " + local.get());
        };

        Task<String> task = method.call();
        assertThat(local.get()).isNull();
        Task.run(() -> elsewhere.setResult(Thread.currentThread()));

        assertThat(task.join()).isEqualTo("true mine");
    }

    @Test
    void anAwaiterOfOnesOwnWorksAndWhatItThrowsComesOutOfTheAwait() throws Exception {
        record Own(Consumer<Action> onCompleted) implements Awaitable<String>, Awaiter<String> {
            @Override
            public Awaiter<String> getAwaiter() {
                return this;
            }

            @Override
            public boolean isCompleted() {
                return false;
            }

            @Override
            public void unsafeOnCompleted(Action continuation) {
                onCompleted.accept(continuation);
            }

            @Override
            public String getResult() {
                return "own";
            }
        }
        Task<String> task = Task.runAsync(() -> {
            String first = await(new Own(ThreadPool::unsafeQueueUserWorkItem));
            try {
                return Task.fromResult(await(new Own(continuation -> Integer.valueOf("refused"))));
            } catch (NumberFormatException e) {
                return Task.fromResult(first + " caught");
            }
        });

        assertThat(task.join()).isEqualTo("own caught");
    }

    @Test
    void aContextThatRefusesTheContinuationFaultsTheMethodAfterItsFinally() {
        TaskCompletionSource<String> source = new TaskCompletionSource<>();
        List<Task<String>> methods = new ArrayList<>();
        Callable<Task<String>> method = () -> {
            try {
                return Task.fromResult(await(source.task()));
            } finally {
                steps.note("cleaned up");
            }
        };
        PumpContext.run(() -> methods.add(method.call()));

        source.setResult("too late");

        assertThatThrownBy(methods.get(0)::join).isInstanceOf(RejectedExecutionException.class);
        assertThat(steps.log).containsExactly("cleaned up");
    }

    private static Task<Integer> nested(int depth, Task<Integer> innermost, boolean onContext) {
        Task<Integer> inner = depth == 0 ? innermost : nested(depth - 1, innermost, onContext);
        return Task.fromResult(await(inner.configureAwait(onContext)) + 1);
    }

    @Test
    void blockingAContextOnMethodsThatMustResumeThereNamesTheCureAndTheCureWorks() {
        Task<Integer> never = new TaskCompletionSource<Integer>().task();

        assertThatThrownBy(() -> PumpContext.run(() -> nested(3, never, true).join()))
                .hasMessageContainingAll("Deadlock", "configureAwait(false)");
        PumpContext.run(() -> assertThat(
                        nested(3, Task.delay(Duration.ofMillis(20)).map(done -> 0), false)
                                .join())
                .isEqualTo(4));
    }

    @AsyncVoid
    private void handler() throws IOException {
        await(Task.delay(Duration.ofMillis(1)));
        steps.note(Thread.currentThread());
        throw error;
    }

    @Test
    @SuppressWarnings("try")
    void anAsyncVoidMethodKeepsItsPumpRunningAndRaisesThere() {
        try (Scope errors = ErrorHandler.install(thrown -> steps.note(List.of(thrown, Thread.currentThread())))) {
            PumpContext.run(this::handler);
        }

        assertThat(steps.log).containsExactly(Thread.currentThread(), List.of(error, Thread.currentThread()));
    }

    @Test
    void anObjectThatIsNotUsedAgainIsCollectedDuringTheAwait() throws Exception {
        AtomicReference<WeakReference<Object>> watched = new AtomicReference<>();
        Callable<Task<Integer>> method = () -> {
            int[] large = new int[1000];
            watched.set(new WeakReference<>(large));
            await(steps.later(0));
            int length = large.length;
            return Task.fromResult(await(new TaskCompletionSource<Integer>()
                            .task()
                            .waitAsync(Duration.ofHours(1), new ManualTimeProvider()))
                    + length);
        };
        Task<Integer> task = method.call();
        steps.drive(Task.completedTask());

        Awaitility.await().until(() -> {
            System.gc();
            return watched.get().refersTo(null);
        });
        assertThat(task.isCompleted()).isFalse();
    }

    private Task<Integer> thrower() throws IOException {
        await(steps.later(0));
        throw new IOException(Integer.toString(new Throwable().getStackTrace()[0].getLineNumber()));
    }

    private Task<Integer> middle() throws IOException {
        return Task.fromResult(await(thrower()));
    }

    @Deprecated
    private Task<Integer> outer() throws IOException {
        return Task.fromResult(await(middle()));
    }

    @Test
    void anExceptionShowsItsTrueLineAndTheAsyncCallersThatAwaitedIt() throws IOException {
        Task<Integer> task = outer();

        Throwable thrown = catchThrowable(() -> steps.drive(task));

        int line = Integer.parseInt(thrown.getMessage());
        assertThat(Files.readAllLines(Path.of("src/test/java/dev/triptych/await/SemanticsTest.java"))
                        .get(line - 1))
                .contains("throw new IOException");
        assertThat(List.of(thrown.getStackTrace()))
                .map(StackTraceElement::toString)
                .endsWith(
                        "awaited//dev.triptych.await.SemanticsTest.middle(SemanticsTest.java:" + (line + 4) + ")",
                        "awaited//dev.triptych.await.SemanticsTest.outer(SemanticsTest.java:" + (line + 9) + ")");
    }

    @Test
    void theMethodKeepsItsAnnotationsAndWhatIsAddedIsSyntheticAndBare() {
        List<Method> methods = Stream.of(getClass().getDeclaredMethods())
                .filter(method -> method.getName().contains("outer"))
                .toList();

        assertThat(methods)
                .hasSize(3)
                .allMatch(method -> method.isSynthetic() != method.isAnnotationPresent(Deprecated.class));
    }

    @Test
    void aStateMachineCanBeWrittenByHand() {
        AsyncTaskMethodBuilder<Integer> builder = new AsyncTaskMethodBuilder<>();
        List<Awaiter<Integer>> awaiters = new ArrayList<>();
        IAsyncStateMachine addTwo = () -> {
            if (awaiters.size() < 2) {
                awaiters.add(steps.later(20 + awaiters.size()).getAwaiter());
                builder.awaitOnCompleted(awaiters.get(awaiters.size() - 1));
            } else {
                builder.setResult(awaiters.get(0).getResult() + awaiters.get(1).getResult());
            }
        };

        assertThat(steps.drive(builder.start(addTwo))).isEqualTo(41);
    }
}
