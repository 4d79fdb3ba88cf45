package dev.triptych.tap;

import dev.triptych.core.CancellationToken;
import dev.triptych.core.cell.Dispatch;
import dev.triptych.core.cell.Failure;
import dev.triptych.core.cell.Outcomes;
import dev.triptych.core.runtime.Locals;
import dev.triptych.core.runtime.ThreadState;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;

/** {@link Task#loop}. It listens to one step at a time, and each attachment publishes its fields to the next thread. */
final class LoopTask extends Task<@Nullable Void> {
    private static final Object GO_ON = Outcomes.of(true);

    private final CancellationToken token;
    private @Nullable Callable<? extends Task<Boolean>> step;
    private @Nullable Locals locals;
    private @Nullable Object awaited;

    private LoopTask(Callable<? extends Task<Boolean>> step, CancellationToken token) {
        this.step = Objects.requireNonNull(step, "step");
        this.token = Objects.requireNonNull(token, "token");
    }

    static LoopTask start(Callable<? extends Task<Boolean>> step, CancellationToken token) {
        LoopTask loop = new LoopTask(step, token);
        ThreadState thread = ThreadState.current();
        loop.locals = thread.capture();
        Dispatch.run(loop, GO_ON, thread);
        return loop;
    }

    @Override
    protected @Nullable Object onSettled(Object first, ThreadState thread) {
        thread.setTask(null);
        Object outcome = first;
        awaited = Thread.currentThread();
        while (GO_ON.equals(outcome)) {
            if (token.isCancellationRequested()) {
                return end(TaskCanceledException.outcome(token));
            }
            thread.install(locals);
            Task<?> running = Bodies.taskOf(Objects.requireNonNull(step));
            if (!running.isCompleted()) {
                awaited = running;
                if (running.tryListen(this)) {
                    return null;
                }
                awaited = Thread.currentThread();
            }
            outcome = running.peek();
        }
        return end(outcome instanceof Failure ? outcome : Outcomes.NULL);
    }

    private Object end(Object outcome) {
        step = null;
        locals = null;
        awaited = null;
        return outcome;
    }

    @Override
    protected @Nullable Object awaited() {
        return awaited;
    }
}
