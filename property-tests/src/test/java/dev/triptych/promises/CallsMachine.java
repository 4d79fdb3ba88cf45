package dev.triptych.promises;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.triptych.core.Action;
import dev.triptych.core.AsyncLocal;
import dev.triptych.core.CancellationToken;
import dev.triptych.core.CancellationTokenSource;
import dev.triptych.core.ManualTimeProvider;
import dev.triptych.core.OperationCanceledException;
import dev.triptych.core.SynchronizationContext;
import dev.triptych.io.Completion;
import dev.triptych.io.Operation;
import dev.triptych.tap.TapOperations;
import dev.triptych.tap.Task;
import dev.triptych.tap.TaskContinuationOptions;
import io.vavr.collection.Vector;
import io.vavr.control.Option;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.TimeoutException;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Combinators;

/** Calls that a test completes, fails, cancels and times out, in any order and more than once. */
class CallsMachine extends Machine {
    private static final Duration LIMIT = Duration.ofSeconds(1);
    private static final SynchronizationContext REFUSING = new SynchronizationContext() {
        @Override
        public void post(Action action) {
            throw new RejectedExecutionException();
        }
    };

    enum Work {
        FINISHES_AT_ONCE,
        HEEDS_CANCEL,
        IGNORES_CANCEL,
        HAS_TIMEOUT
    }

    enum Place {
        NO_CONTEXT,
        UI,
        REFUSING_CONTEXT
    }

    record Plan(Route route, Work work, Place place, boolean listenerThrows) {}

    /** The model of a call. Its outcome is the very value or exception, or the class of one that the library makes. */
    record Expected(Plan plan, String local, Option<Object> outcome) {
        Expected endedBy(Object first) {
            boolean refused = plan.route() == Route.AWAIT
                    && plan.place() == Place.REFUSING_CONTEXT
                    && plan.work() != Work.FINISHES_AT_ONCE;
            return new Expected(
                    plan, local, outcome.orElse(Option.of(refused ? RejectedExecutionException.class : first)));
        }

        Expected canceled() {
            return plan.work() == Work.IGNORES_CANCEL ? this : endedBy(CancellationException.class);
        }

        Expected expired() {
            return plan.work() == Work.HAS_TIMEOUT ? endedBy(TimeoutException.class) : this;
        }
    }

    private final AsyncLocal<String> local = new AsyncLocal<>();
    private final ManualTimeProvider clock = new ManualTimeProvider();
    private final List<RealCall> calls = new ArrayList<>();
    private Vector<Expected> model = Vector.empty();
    private String modelLocal;

    static Moves<CallsMachine> moves(Supplier<CallsMachine> machine) {
        var plans = Combinators.combine(
                        Arbitraries.of(Route.class),
                        Arbitraries.of(Work.class),
                        Arbitraries.of(Place.class),
                        Arbitraries.of(false, true))
                .as(Plan::new);
        return Moves.of(machine)
                .with(5, "start", plans, CallsMachine::start)
                .with(2, "succeed", Moves.CHOICE, (on, call) -> on.complete(call, new Object()))
                .with(2, "fail", Moves.CHOICE, (on, call) -> on.complete(call, new IOException()))
                .with(2, "cancel", Moves.CHOICE, CallsMachine::cancel)
                .with(1, "let the timeouts expire", CallsMachine::expire)
                .with(2, "set the local to", Arbitraries.of("a", "b", "c"), CallsMachine::setLocal);
    }

    /** Promise 1. */
    void eachListenerIsToldOnce() {
        forEachEnded((call, expected) -> assertEquals(describe(expected), describe(outcomeOf(call.told.get(0)))));
    }

    /** Promise 5. */
    void errorsKeepTheirIdentity() {
        forEachEnded((call, expected) -> {
            Object first = outcomeOf(call.told.get(0));
            assertThat(first).isSameAs(expected instanceof Class ? outcomeOf(call.told.get(0)) : expected);
        });
        List<Throwable> thrown =
                calls.stream().flatMap(call -> call.thrown.stream()).toList();
        eventually(() -> assertThat(reported.stream().filter(error -> !(error instanceof RejectedExecutionException)))
                .containsExactlyInAnyOrderElementsOf(thrown));
    }

    /** Promise 6. */
    void localsFlowAndDoNotLeak() {
        forEachEnded((call, expected) ->
                assertEquals(model.get(calls.indexOf(call)).local(), call.localSeen, "what the listener saw"));
        assertEquals(modelLocal, local.get(), "what the completing thread has afterwards");
        assertThat(SynchronizationContext.current()).isNull();
    }

    /** The control overrides this. */
    void begin(Route route, Operation<Object> operation, CancellationToken token, Consumer<Callable<Object>> listener) {
        route.start(operation, token, listener);
    }

    @Override
    void finish() {
        IntStream.range(0, calls.size()).forEach(call -> complete(call, "last"));
        errorsKeepTheirIdentity();
    }

    private void start(Plan plan) {
        RealCall call = new RealCall(plan);
        calls.add(call);
        Expected expected = new Expected(plan, modelLocal, Option.none());
        model = model.append(plan.work() == Work.FINISHES_AT_ONCE ? expected.endedBy("at once") : expected);
        SynchronizationContext context = switch (plan.place()) {
            case NO_CONTEXT -> null;
            case UI -> ui;
            case REFUSING_CONTEXT -> REFUSING;
        };
        SynchronizationContext.setSynchronizationContext(context);
        begin(
                plan.route(),
                plan.work() == Work.HAS_TIMEOUT ? limited(call) : call,
                call.cancellation.token(),
                call::listen);
        SynchronizationContext.setSynchronizationContext(null);
    }

    private Operation<Object> limited(Operation<Object> work) {
        return (token, completion) -> Task.withTimeout(
                        LIMIT, clock, own -> Route.ignoreFault(TapOperations.start(work, own)), token)
                .continueWithVoid(
                        done -> settle(completion, outcomeOf(done::join)),
                        TaskContinuationOptions.EXECUTE_SYNCHRONOUSLY);
    }

    private void complete(int choice, Object outcome) {
        onOneOf(calls, choice, call -> {
            model = model.update(call, (Expected before) -> before.endedBy(outcome));
            settle(calls.get(call).completion, outcome);
        });
    }

    private void cancel(int choice) {
        onOneOf(calls, choice, call -> {
            model = model.update(call, Expected::canceled);
            calls.get(call).cancellation.cancel();
        });
    }

    private void expire() {
        model = model.map(Expected::expired);
        clock.advance(LIMIT);
    }

    private void setLocal(String value) {
        modelLocal = value;
        local.set(value);
    }

    private void forEachEnded(BiConsumer<RealCall, Object> check) {
        model.forEachWithIndex((expected, index) -> {
            RealCall call = calls.get(index);
            int times = expected.outcome().isDefined() ? 1 : 0;
            eventually(() -> assertThat(call.told).hasSizeGreaterThanOrEqualTo(times));
            assertEquals(times, call.told.size(), "times told");
            expected.outcome().forEach(outcome -> check.accept(call, outcome));
        });
    }

    private static Object describe(Object outcome) {
        if (outcome instanceof CancellationException) {
            return CancellationException.class;
        }
        return outcome instanceof Exception ? outcome.getClass() : outcome;
    }

    private static void settle(Completion<Object> completion, Object outcome) {
        if (outcome instanceof Exception error) {
            completion.failed(error);
        } else {
            completion.succeeded(outcome);
        }
    }

    private final class RealCall implements Operation<Object> {
        final Plan plan;
        final CancellationTokenSource cancellation = new CancellationTokenSource();
        final List<Callable<Object>> told = new CopyOnWriteArrayList<>();
        final List<Throwable> thrown = new CopyOnWriteArrayList<>();
        Completion<Object> completion;
        volatile String localSeen;

        RealCall(Plan plan) {
            this.plan = plan;
        }

        @Override
        public void start(CancellationToken token, Completion<Object> completion) {
            this.completion = completion;
            if (plan.work() == Work.FINISHES_AT_ONCE) {
                completion.succeeded("at once");
            } else if (plan.work() == Work.HEEDS_CANCEL) {
                token.register(() -> completion.failed(new OperationCanceledException(token)));
            }
        }

        void listen(Callable<Object> end) {
            localSeen = local.get();
            local.set("leaked from a listener");
            outcomeOf(end);
            RuntimeException bug = new ArithmeticException("a listener's bug");
            if (plan.listenerThrows()) {
                thrown.add(bug);
            }
            told.add(end);
            if (plan.listenerThrows()) {
                throw bug;
            }
        }
    }
}
