package dev.triptych.core;

import dev.triptych.core.runtime.Sneaky;
import dev.triptych.core.runtime.ThreadState;
import dev.triptych.core.runtime.Trace;
import java.util.Objects;
import java.util.concurrent.Executor;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * A place where work must run, such as a UI thread or an event loop. Events of components, progress reports and
 * {@code await} go back to the context that was current when their operation began.
 *
 * <p>To write one, implement {@link #post} and run each posted action through {@link #runInside}.
 *
 * <p><b>Thread:</b> callable from any thread.
 */
public abstract class SynchronizationContext implements Executor {
    protected SynchronizationContext() {}

    /** The context installed on this thread; or else Swing's, or one made by {@link #of}, if this is its thread; or null. */
    public static @Nullable SynchronizationContext current() {
        Executor installed = ThreadState.current().context();
        if (installed != null) {
            return (SynchronizationContext) installed;
        }
        SynchronizationContext known = ExecutorContext.ofCurrentThread();
        return known == null && isAwtEventThread() ? swing() : known;
    }

    /** The context of the Swing and AWT event thread, where it is {@link #current} without being installed. */
    public static SynchronizationContext swing() {
        return SwingContext.INSTANCE;
    }

    /** Asks by name, because asking AWT would load and start it. */
    static boolean isAwtEventThread() {
        return Thread.currentThread().getClass().getName().equals("java.awt.EventDispatchThread");
    }

    /** Installs a context on this thread, or with null removes it. Inside a callback, that lasts until it returns. */
    public static void setSynchronizationContext(@Nullable SynchronizationContext context) {
        ThreadState.current().setContext(context);
    }

    /**
     * Makes a context of a single-threaded executor, such as {@code of(Platform::runLater,
     * Platform::isFxApplicationThread)}. From now on it is {@link #current} on that thread, also in code that was not
     * posted through it. Make one for each executor and keep it; see {@link ExecutorContext} for when to close it.
     *
     * @param isOnItsThread whether the calling thread is the executor's. It must be quick
     */
    public static ExecutorContext of(Executor executor, BooleanSupplier isOnItsThread) {
        return ExecutorContext.register(executor, isOnItsThread);
    }

    /** A context that runs its work on the pool, in order and one item at a time. */
    public static SynchronizationContext oneAtATime() {
        return bounded(1);
    }

    /** A context that starts its work on the pool in order, at most {@code limit} items at a time. */
    public static SynchronizationContext bounded(int limit) {
        return new LimitedContext(limit);
    }

    /**
     * Queues an action and returns at once. It captures no {@link AsyncLocal} values. The library's contexts pass what
     * it throws to the {@link ErrorHandler}.
     *
     * @throws RejectedExecutionException if the context takes no more work
     */
    public abstract void post(Action action);

    /** The same as {@link #post}. */
    @Override
    public final void execute(Runnable command) {
        post(command::run);
    }

    /** Runs an action in this context and blocks until it is done. What it throws comes out here. */
    public void send(Action action) {
        if (current() == this || isOnItsThread()) {
            ExecutionContext.run(null, withThisCurrent(action));
            return;
        }
        ManualResetEvent done = new ManualResetEvent(false);
        AtomicReference<@Nullable Throwable> thrown = new AtomicReference<>();
        post(() -> {
            try {
                action.run();
            } catch (Throwable error) {
                thrown.set(error);
            } finally {
                done.set();
            }
        });
        done.waitOne();
        Throwable error = thrown.get();
        if (error != null) {
            throw Sneaky.rethrow(error);
        }
    }

    /**
     * Whether posted work cannot run until the calling thread returns to this context. If so, blocking here on such
     * work is a deadlock, and the library's waits throw instead.
     */
    public boolean isOnItsThread() {
        return false;
    }

    /** An operation began that will post its completion here. */
    public void operationStarted() {}

    /** An operation announced by {@link #operationStarted} has posted its last work. */
    public void operationCompleted() {}

    /** Call in {@link #post}, before the action is queued, so that a recording shows its wait. Returns the action. */
    protected final Action notePosted(Action action) {
        Objects.requireNonNull(action, "action");
        if (Trace.on) {
            Trace.tracer().queued(this, action);
        }
        return action;
    }

    /** Runs a posted action on this thread: with this context current, no locals, and errors to the error handler. */
    protected final void runInside(Action action) {
        if (Trace.on) {
            Trace.tracer().dequeued(this, action);
        }

        ExecutionContext.runReporting(ExecutionContext.EMPTY, withThisCurrent(action));
    }

    private Action withThisCurrent(Action action) {
        return () -> {
            setSynchronizationContext(this);
            action.run();
        };
    }
}
