package dev.triptych.tap;

import dev.triptych.core.ErrorHandler;
import dev.triptych.core.ExecutionContext;
import dev.triptych.core.SynchronizationContext;
import dev.triptych.core.cell.Failure;
import dev.triptych.core.cell.Listener;
import dev.triptych.core.cell.Outcomes;
import dev.triptych.core.runtime.Locals;
import dev.triptych.core.runtime.Sneaky;
import dev.triptych.core.runtime.ThreadState;
import dev.triptych.core.runtime.Trace;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/** <b>For woven code only.</b> What a woven method calls on entry, at each await, and on exit. */
public final class AsyncMethods {
    private AsyncMethods() {}

    // On entry, a method keeps these three in locals, so that it can restore its caller's thread without allocating.

    public static Object thread() {
        return ThreadState.current();
    }

    public static Object locals(Object thread) {
        return ((ThreadState) thread).locals();
    }

    public static @Nullable Object context(Object thread) {
        return ((ThreadState) thread).context();
    }

    // At an await. A site is "class/method/file/line", and is looked at only after a failure or by the recorder.

    public static Task<?> prepare(CompletionStage<?> stage) {
        return Task.from(stage);
    }

    public static Awaiter<?> prepare(Awaitable<?> awaitable) {
        return awaitable.getAwaiter();
    }

    public static @Nullable Object result(Task<?> task, String site) {
        if (Trace.on) {
            Trace.tracer().awaitReturns();
        }

        Object outcome = Objects.requireNonNull(task.peek());
        if (outcome instanceof Failure failure) {
            throw Sneaky.rethrow(AsyncTraces.awaitedAt(site, failure.observe().get(0)));
        }
        return Outcomes.value(outcome);
    }

    public static @Nullable Object result(Awaiter<?> awaiter, String site) {
        if (Trace.on) {
            Trace.tracer().awaitReturns();
        }

        try {
            return awaiter.getResult();
        } catch (Throwable error) {
            throw Sneaky.rethrow(AsyncTraces.awaitedAt(site, error));
        }
    }

    // On exit. A result is what the body returned: its frame, a task or a stage; or else what `thrown` made.

    public static Object thrown(Throwable error) {
        return new Task<>(Failure.of(error));
    }

    public static Task<?> exitWithTask(
            @Nullable Object result, Object thread, Object locals, @Nullable Object context) {
        try {
            return result instanceof AsyncFrame frame ? frame.begin() : asTask(result);
        } finally {
            ((ThreadState) thread).restore((Locals) locals, (Executor) context);
        }
    }

    public static CompletableFuture<?> exitWithFuture(
            @Nullable Object result, Object thread, Object locals, @Nullable Object context) {
        if (result instanceof CompletableFuture<?> returned) {
            ((ThreadState) thread).restore((Locals) locals, (Executor) context);
            return returned;
        }
        return exitWithTask(result, thread, locals, context).toCompletableFuture();
    }

    /** Tells the current context that an {@link AsyncVoid} method has started, and returns that context. */
    public static @Nullable SynchronizationContext enterVoid() {
        SynchronizationContext context = SynchronizationContext.current();
        if (context != null) {
            context.operationStarted();
        }
        return context;
    }

    public static void exitVoid(Task<?> method, @Nullable SynchronizationContext context) {
        VoidEnd end = new VoidEnd(context);
        if (!method.tryListen(end)) {
            end.onSettledElsewhere(Objects.requireNonNull(method.peek()));
        }
    }

    static Task<?> asTask(@Nullable Object result) {
        if (result instanceof Task<?> task) {
            return task;
        }
        return result == null ? Bodies.taskOf(() -> null) : Task.from((CompletionStage<?>) result);
    }

    private static final class VoidEnd extends Listener {
        private final @Nullable SynchronizationContext context;

        VoidEnd(@Nullable SynchronizationContext context) {
            this.context = context;
        }

        @Override
        protected @Nullable Object onSettled(Object outcome, ThreadState thread) {
            onSettledElsewhere(outcome);
            return null;
        }

        @Override
        protected void onSettledElsewhere(Object outcome) {
            if (outcome instanceof Failure failure) {
                raise(failure.observe().get(0));
            }
            if (context != null) {
                ExecutionContext.runReporting(null, context::operationCompleted);
            }
        }

        private void raise(Throwable error) {
            try {
                if (context != null) {
                    context.post(() -> {
                        throw Sneaky.rethrow(error);
                    });
                    return;
                }
            } catch (RuntimeException refused) {
                ErrorHandler.report(refused);
            }
            ErrorHandler.report(error);
        }
    }
}
