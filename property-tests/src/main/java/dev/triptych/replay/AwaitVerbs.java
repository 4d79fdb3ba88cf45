package dev.triptych.replay;

import static dev.triptych.tap.Async.await;

import dev.triptych.tap.AsyncVoid;
import dev.triptych.tap.Awaitable;
import dev.triptych.tap.Task;
import java.util.Iterator;
import org.jspecify.annotations.Nullable;

/** The verbs whose bodies are async methods. Each is one woven method, so its only awaits are the scenario's. */
@SuppressWarnings("NullAway") // a scenario's values may be null
final class AwaitVerbs {
    private final Interpreter run;

    private AwaitVerbs(Interpreter run) {
        this.run = run;
    }

    static void addTo(Interpreter run) {
        AwaitVerbs verbs = new AwaitVerbs(run);
        run.maker("async", verbs::asTask);
        run.action("async-void", step -> {
            Interpreter.requireContext();
            verbs.asVoid(step);
        });
    }

    private Task<@Nullable Object> asTask(Step method) throws Exception {
        Body body = new Body(method);
        while (body.runToNextAwait()) {
            try {
                body.got(await(body.awaitable()));
            } catch (Exception e) {
                body.caught(e);
            }
        }
        return Task.fromResult(body.returned);
    }

    /** It cannot just await the other, which would be one await more. */
    @AsyncVoid
    private void asVoid(Step method) throws Exception {
        Body body = new Body(method);
        while (body.runToNextAwait()) {
            try {
                body.got(await(body.awaitable()));
            } catch (Exception e) {
                body.caught(e);
            }
        }
    }

    /** The steps of one call, as far as they have been run. */
    private final class Body {
        private final String owner;
        private final Iterator<Step> steps;
        private @Nullable Step current;

        @Nullable
        Object returned;

        Body(Step method) {
            owner = method.name();
            steps = method.body().iterator();
            log("run");
        }

        boolean runToNextAwait() throws Exception {
            while (steps.hasNext()) {
                current = steps.next();
                switch (current.verb()) {
                    case "await", "yield" -> {
                        return true;
                    }
                    case "return" -> {
                        returned = run.notation.value(current.name());
                        return false;
                    }
                    default -> run.execute(owner, current);
                }
            }
            return false;
        }

        Awaitable<?> awaitable() {
            return isYield() ? Task.yield() : run.names.task(current.name()).configureAwait(!current.has("noctx"));
        }

        void got(@Nullable Object value) {
            log(isYield() ? "resumed" : "got " + run.notation.show(run.names.through(current.name(), value)));
        }

        void caught(Exception error) throws Exception {
            if (!current.has("catch")) {
                throw error;
            }
            log("caught " + run.notation.show(error));
        }

        private boolean isYield() {
            return current.verb().equals("yield");
        }

        private void log(String event) {
            run.log(owner, event + " " + run.where());
        }
    }
}
