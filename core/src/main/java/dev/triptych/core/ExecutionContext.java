package dev.triptych.core;

import dev.triptych.core.runtime.Locals;
import dev.triptych.core.runtime.Sneaky;
import dev.triptych.core.runtime.ThreadState;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/**
 * A snapshot of every {@link AsyncLocal}, which can be carried to another thread. The library does that for the
 * callbacks it runs; use this class to do the same across a queue of your own.
 *
 * <p><b>Thread:</b> immutable. One snapshot may run on many threads at once.
 */
public final class ExecutionContext {
    /** The context in which no local is set. */
    public static final ExecutionContext EMPTY = new ExecutionContext(Locals.EMPTY);

    private final Locals locals;

    private ExecutionContext(Locals locals) {
        this.locals = locals;
    }

    /** The current values, or null while flow is suppressed. */
    public static @Nullable ExecutionContext capture() {
        Locals locals = ThreadState.current().capture();
        if (locals == null) {
            return null;
        }
        return locals == Locals.EMPTY ? EMPTY : new ExecutionContext(locals);
    }

    /**
     * Runs {@code action} on this thread with the values of {@code context}, or with the thread's own if that is null.
     * Afterwards the thread has its values and its synchronization context back. Whatever the action throws, this does.
     */
    public static void run(@Nullable ExecutionContext context, Action action) {
        ThreadState thread = ThreadState.current();
        Locals savedLocals = thread.locals();
        Executor savedContext = thread.context();
        thread.install(context == null ? null : context.locals);
        try {
            action.run();
        } catch (Exception e) {
            throw Sneaky.rethrow(e);
        } finally {
            thread.restore(savedLocals, savedContext);
        }
    }

    /** Like {@link #run}, but passes what the action throws to the {@link ErrorHandler}. */
    public static void runReporting(@Nullable ExecutionContext context, Action action) {
        try {
            run(context, action);
        } catch (Throwable error) {
            ErrorHandler.report(error);
        }
    }

    /** Until the scope is closed, on this same thread, callbacks that are registered capture nothing. */
    public static Scope suppressFlow() {
        if (isFlowSuppressed()) {
            return () -> {};
        }
        ThreadState thread = ThreadState.current();
        thread.install(thread.locals().withFlowSuppressed(true));
        return () -> {
            if (ThreadState.current() != thread) {
                throw new IllegalStateException("Flow was suppressed on another thread. Close the scope on the thread"
                        + " that opened it, with no await in between.");
            }
            thread.install(thread.locals().withFlowSuppressed(false));
        };
    }

    public static boolean isFlowSuppressed() {
        return ThreadState.current().locals().isFlowSuppressed();
    }
}
