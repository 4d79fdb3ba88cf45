package dev.triptych.replay;

import dev.triptych.core.Action;
import dev.triptych.core.IProgress;
import dev.triptych.core.Progress;
import dev.triptych.eap.AsyncOperation;
import dev.triptych.eap.AsyncOperationManager;
import java.util.function.Function;

final class EapVerbs {
    private EapVerbs() {}

    @SuppressWarnings("unchecked")
    static void addTo(Interpreter run) {
        Function<Step, AsyncOperation> operation = step -> run.names.get(step.name(), AsyncOperation.class);
        Function<Step, Action> posted = step -> {
            Object argument = run.notation.value(step.word(1));
            return () -> run.callback(
                    step,
                    "run " + run.notation.show(argument) + " state="
                            + run.notation.show(operation.apply(step).userSuppliedState()));
        };

        run.maker("operation", step -> {
            Interpreter.requireContext();
            return AsyncOperationManager.createOperation(run.notation.value(step.word(1)));
        });
        run.action("post", step -> operation.apply(step).post(posted.apply(step)));
        run.action("post-completed", step -> operation.apply(step).postOperationCompleted(posted.apply(step)));
        run.action("complete", step -> operation.apply(step).operationCompleted());
        run.maker("progress", step -> {
            Interpreter.requireContext();
            return new Progress<Integer>(value -> run.callback(step, "run " + value));
        });
        run.action(
                "report",
                step -> ((IProgress<Integer>) run.names.get(step.name(), IProgress.class))
                        .report(Notation.number(step.word(1))));
    }
}
