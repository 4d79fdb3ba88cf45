package dev.triptych.replay;

import dev.triptych.core.ExecutionContext;
import dev.triptych.core.Scope;
import dev.triptych.testkit.ManualContext;
import dev.triptych.testkit.ManualQueue;

/** The verbs that drive the fixtures and the ambient state. */
final class ContextVerbs {
    private ContextVerbs() {}

    @SuppressWarnings("try")
    static void addTo(Interpreter run) {
        run.action("pump", step -> {
            boolean ofScheduler = step.words().isEmpty();
            ManualQueue queue = ofScheduler ? run.scheduler : run.names.get(step.name(), ManualContext.class);
            run.dispatchAs(ofScheduler ? "scheduler" : step.name(), queue::runAll);
        });
        run.action("advance", step -> run.dispatchAs("clock", () -> run.clock.advance(Notation.time(step.name()))));
        run.action("throw", step -> {
            throw run.notation.exception(step.name());
        });
        run.verb("in", (owner, step) -> {
            try (Scope current = run.names.get(step.name(), ManualContext.class).enter()) {
                run.body(owner, step);
            }
        });
        run.verb("suppress", (owner, step) -> {
            try (Scope suppressed = ExecutionContext.suppressFlow()) {
                run.body(owner, step);
            }
        });
        run.action("local", step -> run.local.set(Notation.number(step.name())));
        run.query("probe", step -> run.where());
        run.verb("capture", (owner, step) -> {
            ExecutionContext captured = ExecutionContext.capture();
            if (captured == null) {
                run.log(owner, "capture null");
            } else {
                run.names.bind(step.name(), captured);
            }
        });
        run.verb(
                "run-in",
                (owner, step) -> ExecutionContext.run(
                        run.names.get(step.name(), ExecutionContext.class), () -> run.callback(owner, step, "run")));
    }
}
