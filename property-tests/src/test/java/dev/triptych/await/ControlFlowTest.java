package dev.triptych.await;

import static dev.triptych.tap.Async.await;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.triptych.await.other.Base;
import dev.triptych.core.Scope;
import dev.triptych.tap.Task;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.TimeoutException;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

/** The kinds of method that earlier weavers got wrong. This class is woven by the build. */
@SuppressWarnings({"UnusedVariable", "Finally", "try"})
class ControlFlowTest extends Base {
    private static final List<Object> INITIALISED = new ArrayList<>();

    private final Steps steps = new Steps();
    private final IOException error = new IOException();

    private <T> T run(Callable<Task<T>> method) throws Exception {
        Task<T> task = method.call();
        assertThat(task.isCompleted()).as("it suspended").isFalse();
        return steps.drive(task);
    }

    private record Pair(Object first, long second) {
        static {
            INITIALISED.add("Pair");
        }
    }

    @Test
    void anObjectUnderConstructionSurvivesAndItsClassIsInitialisedFirst() throws Exception {
        Pair pair = run(() -> Task.fromResult(new Pair(
                new Pair(INITIALISED.add("argument"), await(steps.later(1L))),
                steps.log.isEmpty() ? await(steps.later(2L)) : 0)));

        assertThat(pair).isEqualTo(new Pair(new Pair(true, 1), 2));
        assertThat(INITIALISED).containsExactly("Pair", "argument");
    }

    @Test
    void pendingOperandsAreEvaluatedOnceFromLeftToRight() throws Exception {
        String joined = run(() -> {
            long sum = 1L << 40;
            double[] cells = {0.5, 1.5};
            for (int i = 0; i < cells.length; i++) {
                cells[steps.note(i)] += await(steps.later(1.0));
                sum += await(steps.later(i));
            }
            return Task.fromResult(
                    String.join("", steps.note("a"), await(steps.later(steps.note("b"))), steps.note("c"))
                            + sum
                            + cells[0]
                            + cells[1]);
        });

        assertThat(joined).isEqualTo("abc" + ((1L << 40) + 1) + "1.52.5");
        assertThat(steps.log).containsExactly(0, 1, "a", "b", "c");
    }

    @Test
    void nullsKeepTheirSlotsAndTheirNeighbours() throws Exception {
        assertThat(this.<List<Object>>run(() -> {
                    String none = null;
                    long number = 7;
                    return Task.fromResult(
                            Arrays.asList(Objects.toString(null, await(steps.later("x"))), none, number));
                }))
                .containsExactly("x", null, 7L);
    }

    @Test
    void aHandlerSeesTheValueThatItsTryDidNotGetToReplace() throws Exception {
        assertThat(this.<String>run(() -> {
                    String seen = "old";
                    try {
                        for (String each : new String[] {"a", "b"}) {
                            steps.note(await(steps.later(each)));
                        }
                        seen = Integer.valueOf("not a number").toString();
                    } catch (NumberFormatException e) {
                        steps.note("caught");
                    }
                    return Task.fromResult(seen);
                }))
                .isEqualTo("old");
        assertThat(steps.log).containsExactly("a", "b", "caught");
    }

    @Test
    void handlersAndFinallyBlocksRunInOrderAndOnceWithTheOriginalException() throws Exception {
        run(() -> {
            try (Scope resource = () -> steps.note("closed")) {
                await(steps.failLater(error), IOException.class, TimeoutException.class);
            } catch (TimeoutException e) {
                steps.note("wrong handler");
            } catch (IOException e) {
                try {
                    steps.note(await(steps.later(e)));
                } finally {
                    steps.note(await(steps.later("inner")));
                }
            } catch (Exception e) {
                steps.note("later handler");
            } finally {
                steps.note(await(steps.later("outer")));
            }
            return Task.completedTask();
        });

        assertThat(steps.log).containsExactly("closed", error, "inner", "outer");
    }

    private Task<String> jumps(int round, String word) {
        while (true) {
            try {
                if (++round == 1) {
                    continue;
                }
            } finally {
                word += ".";
            }
            switch (round) {
                case 2 ->
                    word += switch (word) {
                        case "w.." -> await(steps.later("two"));
                        default -> "other";
                    };
                case 3 -> word += await(steps.later("three"));
                default -> {
                    return Task.fromResult(word + round);
                }
            }
        }
    }

    @Test
    void switchesJumpsAndReassignedParametersResumeWhereTheyWere() {
        assertThat(steps.drive(jumps(0, "w"))).isEqualTo("w..two.three.4");
    }

    private static final class Private {
        private Private() {}

        @Override
        public String toString() {
            return "private";
        }
    }

    @Override
    protected String inherited() {
        return "overridden";
    }

    private Task<String> members() {
        var hidden = hidden();
        String both = reveal(hidden(), await(steps.later("1"))) + reveal(hidden, await(steps.later("2")));
        return Task.fromResult(both + " " + super.inherited() + " " + new Private());
    }

    @Test
    void protectedPrivateAndUnnameableThingsStayUsable() {
        assertThat(steps.drive(members())).isEqualTo("hidden1hidden2 inherited private");
    }

    interface Greeter {
        default CompletionStage<String> greet(CompletionStage<String> name) {
            return CompletableFuture.completedFuture(prefix() + await(name));
        }

        static CompletableFuture<Integer> twice(Task<Integer> number) {
            return CompletableFuture.completedFuture(2 * await(number));
        }

        String prefix();
    }

    @Test
    void stagesAreAwaitedAndReturnedEvenInAnInterface() {
        Greeter greeter = () -> "Hello, ";

        assertThat(steps.drive(Task.from(greeter.greet(steps.later("Ada").toCompletableFuture()))))
                .isEqualTo("Hello, Ada");
        assertThat(steps.drive(Task.from(Greeter.twice(steps.later(4))))).isEqualTo(8);
        assertThatThrownBy(Task.from(greeter.greet(
                        CompletableFuture.<String>failedFuture(error).thenApply(x -> x)))::join)
                .isSameAs(error);
    }

    @Test
    void anAwaitInALambdaOrAnonymousClassSuspendsOnlyThat() throws Exception {
        run(() -> {
            Supplier<Task<Object>> lambda = () -> Task.fromResult(steps.note(await(steps.later("lambda"))));
            Task<Object> first = lambda.get();
            Task<Object> second = new Object() {
                Task<Object> call() {
                    return Task.fromResult(steps.note(await(steps.later("anonymous"))));
                }
            }.call();
            steps.note("went on");
            return Task.whenAll(first, second);
        });

        assertThat(steps.log).containsExactly("went on", "lambda", "anonymous");
    }
}
