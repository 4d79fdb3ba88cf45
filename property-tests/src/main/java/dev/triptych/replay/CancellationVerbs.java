package dev.triptych.replay;

import dev.triptych.core.CancellationToken;
import dev.triptych.core.CancellationTokenRegistration;
import dev.triptych.core.CancellationTokenSource;
import java.util.function.BiConsumer;
import java.util.function.Function;

final class CancellationVerbs {
    private CancellationVerbs() {}

    static void addTo(Interpreter run) {
        Function<Step, CancellationTokenSource> source =
                step -> run.names.get(step.name(), CancellationTokenSource.class);
        BiConsumer<Step, CancellationTokenSource> bind =
                (step, made) -> run.names.bind(step.name(), made, made.token());

        run.action(
                "cts", step -> bind.accept(step, new CancellationTokenSource(Notation.time(step, "after"), run.clock)));
        run.action(
                "link",
                step -> bind.accept(
                        step,
                        CancellationTokenSource.createLinkedTokenSource(step.wordsAfterName().stream()
                                .map(run.notation::token)
                                .toArray(CancellationToken[]::new))));
        run.action("cancel", step -> source.apply(step).cancel(step.has("first")));
        run.action("cancel-after", step -> source.apply(step).cancelAfter(Notation.time(step.word(1))));
        run.action("dispose", step -> source.apply(step).close());
        run.action("check", step -> run.notation.token(step.name()).throwIfCancellationRequested());
        run.maker("register", step -> run.notation.token(step.word(1)).register(() -> run.callback(step, "run")));
        run.query(
                "unregister",
                step -> run.names
                        .get(step.name(), CancellationTokenRegistration.class)
                        .unregister());
    }
}
