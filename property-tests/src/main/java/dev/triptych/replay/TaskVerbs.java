package dev.triptych.replay;

import dev.triptych.core.AggregateException;
import dev.triptych.core.Scope;
import dev.triptych.tap.Task;
import dev.triptych.tap.TaskCompletionSource;
import dev.triptych.tap.TaskContinuationOptions;
import dev.triptych.tap.TaskCreationOptions;
import dev.triptych.tap.TaskFactory;
import dev.triptych.tap.TaskScheduler;
import dev.triptych.testkit.ManualContext;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The verbs that make, complete and inspect single tasks. */
@SuppressWarnings("NullAway") // a scenario's values may be null
final class TaskVerbs {
    private static final Map<String, TaskCreationOptions> CREATION_FLAGS = Map.of(
            "attached", TaskCreationOptions.ATTACHED_TO_PARENT,
            "deny", TaskCreationOptions.DENY_CHILD_ATTACH,
            "rca", TaskCreationOptions.RUN_CONTINUATIONS_ASYNCHRONOUSLY);
    private static final Map<String, TaskContinuationOptions> CONTINUATION_FLAGS = Map.of(
            "only-ok", TaskContinuationOptions.ONLY_ON_RAN_TO_COMPLETION,
            "only-faulted", TaskContinuationOptions.ONLY_ON_FAULTED,
            "only-canceled", TaskContinuationOptions.ONLY_ON_CANCELED,
            "not-ok", TaskContinuationOptions.NOT_ON_RAN_TO_COMPLETION,
            "not-faulted", TaskContinuationOptions.NOT_ON_FAULTED,
            "not-canceled", TaskContinuationOptions.NOT_ON_CANCELED,
            "sync", TaskContinuationOptions.EXECUTE_SYNCHRONOUSLY,
            "lazy", TaskContinuationOptions.LAZY_CANCELLATION);

    private TaskVerbs() {}

    static void addTo(Interpreter run) {
        addSources(run);
        addBodies(run);
        run.query("status", step -> run.notation.state(step.name()));
        run.query(
                "flatten",
                step -> Optional.ofNullable(run.names.task(step.name()).exception())
                        .map(AggregateException::flatten)
                        .orElse(null));
        run.query(
                "wait",
                step -> run.names.through(
                        step.name(), run.completed(step.name()).result()));
        run.query(
                "get",
                step -> run.names.through(
                        step.name(), run.completed(step.name()).getAwaiter().getResult()));
        run.action("rethrow", step -> run.completed(step.name()).result());
    }

    @SuppressWarnings("unchecked")
    private static void addSources(Interpreter run) {
        Notation read = run.notation;
        Function<Step, TaskCompletionSource<@Nullable Object>> source =
                step -> run.names.get(step.name(), TaskCompletionSource.class);
        run.action("tcs", step -> {
            var made = new TaskCompletionSource<>(creationOptions(step));
            run.names.bind(step.name(), made.task(), made);
        });
        run.action("set-result", step -> source.apply(step).setResult(read.value(step.word(1))));
        run.action("set-error", step -> source.apply(step).setException(read.exceptions(step.wordsAfterName())));
        run.action("set-canceled", step -> source.apply(step).setCanceled(read.token(step)));
        run.query("try-result", step -> source.apply(step).trySetResult(read.value(step.word(1))));
        run.query("try-error", step -> source.apply(step).trySetException(read.exceptions(step.wordsAfterName())));
        run.query("try-canceled", step -> source.apply(step).trySetCanceled(read.token(step)));
        run.maker("from-result", step -> Task.fromResult(read.value(step.word(1))));
        run.maker("from-error", step -> Task.fromException(read.exception(step.word(1))));
        run.maker("from-canceled", step -> Task.fromCanceled(read.token(step.word(1))));
    }

    private static void addBodies(Interpreter run) {
        run.maker(
                "start",
                step -> new TaskFactory(scheduler(run, step), creationOptions(step))
                        .startNew(() -> run.callback(step, "run"), run.notation.token(step)));
        run.maker("create", step -> Task.create(() -> run.callback(step, "run"), run.notation.token(step)));
        run.action("launch", step -> run.names.task(step.name()).start(run.scheduler));
        run.maker(
                "continue",
                step -> run.names
                        .task(step.word(1))
                        .continueWith(
                                antecedent -> run.callback(step, "run"),
                                scheduler(run, step),
                                flags(step, CONTINUATION_FLAGS),
                                run.notation.token(step)));
    }

    @SuppressWarnings("try")
    private static TaskScheduler scheduler(Interpreter run, Step step) {
        Optional<String> context = step.option("on");
        if (context.isEmpty()) {
            return run.scheduler;
        }
        try (Scope current = run.names.get(context.get(), ManualContext.class).enter()) {
            return TaskScheduler.fromCurrentSynchronizationContext();
        }
    }

    private static TaskCreationOptions[] creationOptions(Step step) {
        return flags(step, CREATION_FLAGS).toArray(TaskCreationOptions[]::new);
    }

    private static <E> List<E> flags(Step step, Map<String, E> known) {
        return step.words().stream().filter(known::containsKey).map(known::get).toList();
    }
}
