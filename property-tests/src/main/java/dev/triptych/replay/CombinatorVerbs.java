package dev.triptych.replay;

import dev.triptych.tap.Task;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

final class CombinatorVerbs {
    private CombinatorVerbs() {}

    @SuppressWarnings("unchecked")
    static void addTo(Interpreter run) {
        Function<Step, List<Task<@Nullable Object>>> inputs =
                step -> step.wordsAfterName().stream().map(run.names::task).toList();

        run.maker(
                "unwrap", step -> Task.unwrap((Task<Task<@Nullable Object>>) run.names.get(step.word(1), Task.class)));
        run.maker("when-all", step -> Task.whenAll(inputs.apply(step)));
        run.action(
                "when-all-void", step -> run.names.bindUntyped(step.name(), Task.whenAllCompleted(inputs.apply(step))));
        run.maker("when-any", step -> Task.whenAny(inputs.apply(step)));
        run.maker("delay", step -> Task.delay(Notation.time(step.word(1)), run.clock, run.notation.token(step)));
        run.action("wait-async", step -> {
            Task<?> limited = run.names
                    .task(step.word(1))
                    .waitAsync(Notation.time(step, "timeout"), run.clock, run.notation.token(step));
            if (run.names.isUntyped(step.word(1))) {
                run.names.bindUntyped(step.name(), limited);
            } else {
                run.names.bind(step.name(), limited);
            }
        });
    }
}
