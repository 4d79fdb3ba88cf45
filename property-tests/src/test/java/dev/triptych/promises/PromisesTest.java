package dev.triptych.promises;

import static org.assertj.core.api.Assertions.assertThat;

import dev.triptych.core.CancellationToken;
import dev.triptych.io.Operation;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.lifecycle.AddLifecycleHook;
import net.jqwik.api.lifecycle.PerProperty;
import net.jqwik.api.lifecycle.PropertyExecutionResult;
import net.jqwik.api.state.ActionChain;

/** The ten promises, each as a property of random sequences of moves. */
@AddLifecycleHook(Seeded.class)
class PromisesTest {
    @Property(tries = 150)
    void exactlyOnce(@ForAll("calls") ActionChain<CallsMachine> moves) {
        Moves.run(moves, CallsMachine::eachListenerIsToldOnce);
    }

    @Property(tries = 40)
    void noStackDive(@ForAll("depths") ActionChain<DepthMachine> moves) {
        Moves.run(moves, DepthMachine::stacksStayShallowAndFlagsStayPut);
    }

    @Property(tries = 150)
    void cancelLosesNothing(@ForAll("interruptions") ActionChain<StreamMachine> moves) {
        Moves.run(moves, StreamMachine::matchesTheModel);
    }

    @Property(tries = 100)
    void ioKeepsOrder(@ForAll("traffic") ActionChain<StreamMachine> moves) {
        Moves.run(moves, StreamMachine::matchesTheModel);
    }

    @Property(tries = 100)
    void errorsStayWhatTheyAre(@ForAll("calls") ActionChain<CallsMachine> moves) {
        Moves.run(moves, CallsMachine::errorsKeepTheirIdentity);
    }

    @Property(tries = 100)
    void contextFlowsAndNeverLeaks(@ForAll("calls") ActionChain<CallsMachine> moves) {
        Moves.run(moves, CallsMachine::localsFlowAndDoNotLeak);
    }

    @Property(tries = 60)
    void progressComesInOrder(@ForAll("progress") ActionChain<ProgressMachine> moves) {
        Moves.run(moves, ProgressMachine::eventsComeInOrder);
    }

    @Property(tries = 30)
    void waitingTakesNoThread(@ForAll("waits") ActionChain<WaitsMachine> moves) {
        Moves.run(moves, WaitsMachine::onlyBlockedCallbacksHoldThreads);
    }

    @Property(tries = 12)
    void nothingIsLeftBehind(@ForAll("leftovers") ActionChain<LeftoversMachine> moves) {
        Moves.run(moves, LeftoversMachine::onlyPendingWaitsHaveTimers);
    }

    @Property(tries = 40)
    void misuseIsNamed(@ForAll("misuses") ActionChain<StreamMachine> moves) {
        Moves.run(moves, StreamMachine::matchesTheModel);
    }

    @Property(tries = 500)
    @PerProperty(MustFailAndShrink.class)
    void aKnownFaultIsFoundAndShrunk(@ForAll("faultyCalls") ActionChain<CallsMachine> moves) {
        Moves.run(moves, CallsMachine::eachListenerIsToldOnce);
    }

    @Provide
    Arbitrary<ActionChain<CallsMachine>> calls() {
        return CallsMachine.moves(CallsMachine::new).sequences();
    }

    /** A route that lets a cancel through after the result. */
    @Provide
    Arbitrary<ActionChain<CallsMachine>> faultyCalls() {
        return CallsMachine.moves(() -> new CallsMachine() {
                    @Override
                    void begin(
                            Route route,
                            Operation<Object> operation,
                            CancellationToken token,
                            Consumer<Callable<Object>> listener) {
                        Route.BEGIN_END.start(operation, token, end -> {
                            if (!token.isCancellationRequested()) {
                                token.register(() -> outcomeOf(() -> {
                                    listener.accept(end);
                                    return null;
                                }));
                            }
                            listener.accept(end);
                        });
                    }
                })
                .sequences();
    }

    @Provide
    Arbitrary<ActionChain<DepthMachine>> depths() {
        return DepthMachine.moves().sequences();
    }

    @Provide
    Arbitrary<ActionChain<StreamMachine>> interruptions() {
        return StreamMachine.interruptions().sequences();
    }

    @Provide
    Arbitrary<ActionChain<StreamMachine>> traffic() {
        return StreamMachine.traffic().sequences();
    }

    @Provide
    Arbitrary<ActionChain<StreamMachine>> misuses() {
        return StreamMachine.misuses().sequences();
    }

    @Provide
    Arbitrary<ActionChain<ProgressMachine>> progress() {
        return ProgressMachine.moves().sequences();
    }

    @Provide
    Arbitrary<ActionChain<WaitsMachine>> waits() {
        return WaitsMachine.moves().sequences();
    }

    @Provide
    Arbitrary<ActionChain<LeftoversMachine>> leftovers() {
        return LeftoversMachine.moves().sequences();
    }

    private static final class MustFailAndShrink implements PerProperty.Lifecycle {
        @Override
        public void onSuccess() {
            throw new AssertionError("The known fault was not found.");
        }

        @Override
        public PropertyExecutionResult onFailure(PropertyExecutionResult result) {
            assertThat(result.throwable().orElseThrow())
                    .hasStackTraceContaining("times told ==> expected: <1> but was: <2>");
            assertThat(result.shrunkSample().orElseThrow().countShrinkingSteps())
                    .isPositive();
            return result.mapToSuccessful();
        }
    }
}
