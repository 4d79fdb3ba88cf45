package dev.triptych.replay;

import dev.triptych.adapters.ApmInterop;
import dev.triptych.adapters.TaskToAsyncResult;
import dev.triptych.apm.AsyncCallback;
import dev.triptych.apm.IAsyncResult;
import dev.triptych.core.ManualResetEvent;
import dev.triptych.core.WaitHandle;
import dev.triptych.tap.Task;
import java.time.Duration;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

@SuppressWarnings("NullAway") // a scenario's values may be null
final class ApmVerbs {
    private ApmVerbs() {}

    static void addTo(Interpreter run) {
        run.action("from-async", step -> {
            HandWritten operation = new HandWritten();
            Task<?> task = ApmInterop.fromAsync(
                    (callback, state) -> operation.begin(run, step, callback, state),
                    result -> run.callback(step, "end"),
                    run.notation.value(step.word(1)));
            run.names.bind(step.name(), task, operation);
        });
        run.action(
                "apm-complete",
                step -> run.names.get(step.name(), HandWritten.class).complete(false));
        run.action("begin", step -> {
            Consumer<IAsyncResult> bind = result -> {
                if (!run.names.isBound(step.name())) {
                    run.names.bind(step.name(), result);
                }
            };
            AsyncCallback callback = result -> {
                bind.accept(result);
                run.callback(step, "run " + run.notation.show(result));
            };
            bind.accept(TaskToAsyncResult.begin(
                    run.names.task(step.word(1)),
                    step.has("nocb") ? null : callback,
                    run.notation.value(step.word(2))));
        });
        run.query("inspect", step -> run.names.get(step.name(), IAsyncResult.class));
        run.query("end", step -> {
            IAsyncResult result = run.names.get(step.name(), IAsyncResult.class);
            if (!result.isCompleted()) {
                throw new ScriptException("ending " + step.name() + " would block");
            }
            return TaskToAsyncResult.end(result);
        });
        run.maker(
                "round-trip",
                step -> ApmInterop.fromAsync(
                        (callback, state) -> TaskToAsyncResult.begin(run.names.task(step.word(1)), callback, state),
                        TaskToAsyncResult::end));
    }

    /** A third party's Begin/End operation, which completes when the scenario says so. */
    private static final class HandWritten implements IAsyncResult {
        private final ManualResetEvent done = new ManualResetEvent(false);
        private @Nullable AsyncCallback callback;
        private @Nullable Object state;
        private boolean synchronous;

        IAsyncResult begin(Interpreter run, Step step, AsyncCallback callback, @Nullable Object state)
                throws Exception {
            run.log(step.name(), "begin " + run.notation.show(state) + " " + run.where());
            if (step.option("throws").isPresent()) {
                throw run.notation.exception(step.option("throws").get());
            }
            this.callback = callback;
            this.state = state;
            if (step.has("sync") || step.has("early")) {
                complete(step.has("sync"));
                run.log(step.name(), "called-back");
            }
            return this;
        }

        void complete(boolean synchronously) throws Exception {
            if (isCompleted()) {
                throw new ScriptException("the Begin/End operation is not pending");
            }
            synchronous = synchronously;
            done.set();
            callback.invoke(this);
        }

        @Override
        public @Nullable Object asyncState() {
            return state;
        }

        @Override
        public WaitHandle asyncWaitHandle() {
            return done;
        }

        @Override
        public boolean isCompleted() {
            return done.waitOne(Duration.ZERO);
        }

        @Override
        public boolean completedSynchronously() {
            return synchronous;
        }
    }
}
