package dev.triptych.replay;

import dev.triptych.core.AsyncLocal;
import dev.triptych.core.CancellationToken;
import dev.triptych.core.ErrorHandler;
import dev.triptych.core.ExecutionContext;
import dev.triptych.core.ManualTimeProvider;
import dev.triptych.core.Scope;
import dev.triptych.core.SynchronizationContext;
import dev.triptych.core.ThrowingConsumer;
import dev.triptych.core.ThrowingFunction;
import dev.triptych.tap.Task;
import dev.triptych.testkit.ManualScheduler;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Runs one scenario. This class has the fixtures and the step loop, and each group of verbs adds itself to its table. */
final class Interpreter {
    /** Only these let an exception leave a body. */
    private static final Set<String> THROWING = Set.of("throw", "check", "rethrow");

    final Names names = new Names();
    final Notation notation = new Notation(names);
    final AsyncLocal<Integer> local = new AsyncLocal<>();
    final ManualScheduler scheduler = new ManualScheduler();
    final ManualTimeProvider clock = new ManualTimeProvider();

    private final Trace trace = new Trace();
    private final Map<String, Verb> verbs = new HashMap<>();

    /** Who is blamed for what reaches the error handler: the context or clock that is being run. */
    private String dispatcher = "main";

    /** Kept here too, since a task may swallow the exception. */
    private @Nullable ScriptException mistake;

    interface Verb {
        void perform(String owner, Step step) throws Exception;
    }

    private Interpreter() {
        Stream.of("x1", "x2").forEach(name -> names.bind(name, new LoggingContext(event -> log(name, event))));
        ContextVerbs.addTo(this);
        CancellationVerbs.addTo(this);
        TaskVerbs.addTo(this);
        CombinatorVerbs.addTo(this);
        ApmVerbs.addTo(this);
        EapVerbs.addTo(this);
        SemaphoreVerbs.addTo(this);
        AwaitVerbs.addTo(this);
    }

    @SuppressWarnings("try")
    static String trace(Scenario scenario) {
        Interpreter run = new Interpreter();
        try (Scope handler =
                ErrorHandler.install(error -> run.log(run.dispatcher, "threw " + run.notation.show(error)))) {
            ExecutionContext.run(ExecutionContext.EMPTY, () -> run.runSteps(scenario));
        }
        return "scenario " + scenario.name() + "\n" + run.trace.text() + "\n";
    }

    private void runSteps(Scenario scenario) {
        int number = 0;
        for (Step step : scenario.steps()) {
            number++;
            try {
                execute("main", step);
            } catch (Exception e) {
                mistake = Objects.requireNonNullElse(
                        mistake, new ScriptException("an exception escaped a top-level step"));
            }
            if (mistake != null) {
                throw new ScriptException(scenario.name() + ": step " + number + ": " + mistake.getMessage());
            }
            trace.endStep(number, states());
        }
    }

    private Map<String, String> states() {
        Map<String, String> states = new HashMap<>();
        names.forEach(Task.class, (name, task) -> states.put(name, notation.state(name)));
        names.forEach(CancellationToken.class, (name, token) -> {
            if (token.isCancellationRequested()) {
                states.put(name, "canceled");
            }
        });
        return states;
    }

    void verb(String name, Verb verb) {
        verbs.put(name, verb);
    }

    /** A verb that logs nothing. */
    void action(String name, ThrowingConsumer<Step> call) {
        verb(name, (owner, step) -> call.accept(step));
    }

    /** A verb that logs its result. */
    void query(String name, Call call) {
        verb(name, (owner, step) -> log(owner, name + " " + notation.show(call.on(step))));
    }

    /** A verb that binds its result to its first word. */
    void maker(String name, ThrowingFunction<Step, Object> call) {
        action(name, step -> names.bind(step.name(), call.apply(step)));
    }

    interface Call {
        @Nullable
        Object on(Step step) throws Exception;
    }

    void execute(String owner, Step step) throws Exception {
        try {
            Verb verb = verbs.get(step.verb());
            if (verb == null) {
                throw new ScriptException("unknown or misplaced verb: " + step.verb());
            }
            verb.perform(owner, step);
        } catch (ScriptException e) {
            mistake = Objects.requireNonNullElse(mistake, e);
            throw e;
        } catch (Exception e) {
            if (THROWING.contains(step.verb())) {
                throw e;
            }
            log(owner, step.verb() + " threw " + notation.show(e));
        }
    }

    /** Runs a step's body as a callback that its first word owns. */
    @Nullable
    Object callback(Step step, String heading) throws Exception {
        return callback(step.name(), step, heading);
    }

    @Nullable
    Object callback(String owner, Step step, String heading) throws Exception {
        log(owner, heading + " " + where());
        return body(owner, step);
    }

    @Nullable
    Object body(String owner, Step step) throws Exception {
        for (Step inner : step.body()) {
            if (inner.verb().equals("return")) {
                return notation.value(inner.name());
            }
            execute(owner, inner);
        }
        return null;
    }

    void dispatchAs(String owner, Runnable work) {
        String outer = dispatcher;
        dispatcher = owner;
        work.run();
        dispatcher = outer;
    }

    void log(String owner, String event) {
        trace.log(owner, event);
    }

    String where() {
        String context = Optional.ofNullable(SynchronizationContext.current())
                .flatMap(names::firstNameOf)
                .orElse("-");
        return "@" + context + " L" + Objects.requireNonNullElse(local.get(), 0);
    }

    /** A task that a step may wait for. */
    Task<?> completed(String name) {
        Task<?> task = names.task(name);
        if (!task.isCompleted()) {
            throw new ScriptException("waiting for " + name + " would block");
        }
        return task;
    }

    static void requireContext() {
        if (SynchronizationContext.current() == null) {
            throw new ScriptException("the step needs a current context");
        }
    }
}
