package dev.triptych.promises;

import dev.triptych.core.ExecutionContext;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Supplier;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.state.Action;
import net.jqwik.api.state.ActionChain;
import net.jqwik.api.state.ActionChainArbitrary;
import net.jqwik.api.state.Transformer;

/** The moves of a machine, from which jqwik builds and shrinks sequences. */
record Moves<M extends Machine>(ActionChainArbitrary<M> sequences) {
    /** Picks one of the things started so far, counted from the newest. */
    static final Arbitrary<Integer> CHOICE = Arbitraries.integers().between(0, 5);

    static <M extends Machine> Moves<M> of(Supplier<M> machine) {
        return new Moves<>(ActionChain.startWith(machine).withMaxTransformations(24));
    }

    <A> Moves<M> with(int weight, String name, Arbitrary<A> arguments, BiConsumer<M, A> move) {
        Action.Independent<M> action = () ->
                arguments.map(argument -> Transformer.mutate(name + " " + argument, on -> move.accept(on, argument)));
        return new Moves<>(sequences.withAction(weight, action));
    }

    Moves<M> with(int weight, String name, Consumer<M> move) {
        return with(weight, name, Arbitraries.just(""), (machine, none) -> move.accept(machine));
    }

    /** Makes the moves, and checks the invariant after each. */
    static <M extends Machine> void run(ActionChain<M> moves, Consumer<M> invariant) {
        ExecutionContext.run(ExecutionContext.EMPTY, () -> {
            try {
                moves.withInvariant(invariant).run().finish();
            } finally {
                moves.finalState().ifPresent(Machine::close);
            }
        });
    }
}
