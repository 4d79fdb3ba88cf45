package dev.triptych.apm;

import dev.triptych.core.AsyncLocal;
import dev.triptych.core.CancellationToken;
import dev.triptych.core.ErrorHandler;
import dev.triptych.core.ThrowingConsumer;
import dev.triptych.core.WaitHandle;
import dev.triptych.core.cell.Cell;
import dev.triptych.core.cell.CellWaitHandle;
import dev.triptych.core.cell.Dispatch;
import dev.triptych.core.cell.Failure;
import dev.triptych.core.cell.Outcomes;
import dev.triptych.core.runtime.Fields;
import dev.triptych.core.runtime.Locals;
import dev.triptych.core.runtime.Nanos;
import dev.triptych.core.runtime.Sneaky;
import dev.triptych.core.runtime.ThreadState;
import dev.triptych.core.runtime.Trace;
import dev.triptych.io.Completion;
import dev.triptych.io.Operation;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A ready-made {@link IAsyncResult} for those who write Begin/End pairs. Implement Begin with {@link #begin} and End with
 * {@link #end}, and complete the result from anywhere; the pattern's rules are then kept for you.
 *
 * <p><b>Thread:</b> completable from any thread; the first outcome wins. If the result is complete when its starting
 * code returns, the callback runs inside Begin. Otherwise it runs on the thread that completes the result. Past a small
 * depth of nested callbacks it runs on a thread of the library instead. It sees the {@link AsyncLocal} values of Begin's
 * caller.
 */
@SuppressWarnings({"exports", "InvalidBlockTag"}) // Error Prone does not know that javadoc can hide a method
public final class AsyncResult<T extends @Nullable Object> extends Cell implements IAsyncResult, Completion<T> {
    /*
     * UNDECIDED -> SYNCHRONOUS    Begin found the result complete, and will run the callback itself
     * UNDECIDED -> ASYNCHRONOUS   otherwise, or because someone read the flag first
     *
     * Both are a CAS. The callback is attached only after the flag is decided, and that attachment publishes
     * `callback` and `locals` to the thread that runs it.
     */
    private static final int UNDECIDED = 0;
    private static final int SYNCHRONOUS = 1;
    private static final int ASYNCHRONOUS = 2;

    private static final VarHandle FLAG = Fields.handle(MethodHandles.lookup(), "flag", int.class);
    private static final VarHandle WAIT_HANDLE = Fields.handle(MethodHandles.lookup(), "waitHandle", WaitHandle.class);

    private final Object owner;
    private final String name;
    private final @Nullable Object asyncState;
    private volatile int flag;
    private volatile @Nullable WaitHandle waitHandle;
    private @Nullable AsyncCallback callback;
    private @Nullable Locals locals;
    private @Nullable IAsyncResult awaited;

    private AsyncResult(Object owner, String name, @Nullable Object asyncState) {
        this.owner = Objects.requireNonNull(owner, "owner");
        this.name = Objects.requireNonNull(name, "name");
        this.asyncState = asyncState;
    }

    /**
     * Implements a Begin method.
     *
     * @param owner the object whose End may take the result
     * @param name the operation, as in its method names: "Read" for {@code beginRead} and {@code endRead}
     * @param start starts the work, which completes the result now or later. What it throws comes out of Begin, with no
     *     callback, so throw only for misuse
     */
    public static <T extends @Nullable Object> IAsyncResult begin(
            Object owner,
            String name,
            @Nullable AsyncCallback callback,
            @Nullable Object state,
            ThrowingConsumer<AsyncResult<T>> start) {
        AsyncResult<T> result = new AsyncResult<>(owner, name, state);
        ThreadState thread = ThreadState.current();
        Locals locals = thread.capture();
        if (Trace.on) {
            Trace.tracer().needsEnd(result);
        }

        try {
            start.accept(result);
        } catch (Exception e) {
            if (Trace.on) {
                Trace.tracer().ended(result);
            }
            throw Sneaky.rethrow(e);
        }
        result.finishBegin(callback, locals, thread);
        return result;
    }

    /** Implements a Begin method by starting an operation of the engine. */
    public static <T extends @Nullable Object> IAsyncResult begin(
            Object owner,
            String name,
            Operation<T> operation,
            @Nullable AsyncCallback callback,
            @Nullable Object state,
            CancellationToken token) {
        return AsyncResult.<T>begin(owner, name, callback, state, result -> operation.start(token, result));
    }

    /**
     * Implements an End method: blocks until the result is complete, and returns its value or throws its exception as it
     * is. It may be repeated, with the same outcome.
     *
     * @throws IllegalArgumentException if {@code result} was not begun with this owner and name
     */
    @SuppressWarnings("TypeParameterUnusedInFormals")
    public static <T extends @Nullable Object> T end(Object owner, String name, IAsyncResult result) {
        Objects.requireNonNull(result, "End was given null. Pass it the IAsyncResult that Begin returned.");
        if (result instanceof AsyncResult<?> ours && ours.owner == owner && ours.name.equals(name)) {
            Object outcome = Objects.requireNonNull(ours.block(Nanos.NEVER));
            if (Trace.on) {
                Trace.tracer().ended(ours);
            }
            return Outcomes.valueOrThrow(outcome);
        }
        throw new IllegalArgumentException("end" + name + " was given " + result
                + ". Pass it the IAsyncResult that begin" + name + " of this same object returned.");
    }

    /** Completes the operation, unless it is complete already. */
    public boolean trySetResult(T value) {
        return settle(Outcomes.of(value));
    }

    /** Fails the operation, unless it is complete already. End will throw {@code error}. */
    public boolean trySetException(Throwable error) {
        return settle(Failure.of(error));
    }

    @Override
    public void succeeded(T value) {
        trySetResult(value);
    }

    @Override
    public void failed(Throwable error) {
        trySetException(error);
    }

    @Override
    public @Nullable Object asyncState() {
        return asyncState;
    }

    @Override
    public WaitHandle asyncWaitHandle() {
        if (waitHandle == null) {
            WAIT_HANDLE.compareAndSet(this, null, CellWaitHandle.of(this));
        }
        return Objects.requireNonNull(waitHandle);
    }

    @Override
    public boolean isCompleted() {
        return outcome() != null;
    }

    @Override
    public boolean completedSynchronously() {
        decideAsynchronous();
        return flag == SYNCHRONOUS;
    }

    void decideAsynchronous() {
        if (flag == UNDECIDED) {
            FLAG.compareAndSet(this, UNDECIDED, ASYNCHRONOUS);
        }
    }

    @Override
    public String toString() {
        return "the " + (isCompleted() ? "" : "pending ") + "result of begin" + name + " on " + owner;
    }

    /** Notes the inner operation that this one waits for, so that End can name a deadlock. */
    void waitFor(@Nullable IAsyncResult inner) {
        awaited = inner;
    }

    private void finishBegin(@Nullable AsyncCallback callback, @Nullable Locals locals, ThreadState thread) {
        Object outcome = outcome();
        boolean synchronous = outcome != null
                && (callback == null || thread.canNest())
                && FLAG.compareAndSet(this, UNDECIDED, SYNCHRONOUS);
        if (callback == null) {
            return;
        }
        this.callback = callback;
        this.locals = locals;
        if (outcome != null && synchronous) {
            Dispatch.run(this, outcome, thread);
        } else if (!tryAttach(this)) {
            if (Trace.on && !thread.canNest()) {
                Trace.tracer().deferred(this);
            }

            Dispatch.defer(this, Objects.requireNonNull(outcome()));
        }
    }

    /**
     * A result is its own listener, and runs the callback.
     *
     * @hidden
     */
    @Override
    protected @Nullable Object onSettled(Object outcome, ThreadState thread) {
        AsyncCallback invoked = Objects.requireNonNull(callback);
        thread.install(locals);
        thread.setTask(null);
        callback = null;
        locals = null;
        if (Trace.on) {
            Trace.tracer().runs(this, flag == SYNCHRONOUS ? "synchronous callback" : "callback");
        }

        try {
            invoked.invoke(this);
        } catch (Throwable error) {
            ErrorHandler.report(error);
        }
        return null;
    }

    /** @hidden */
    @Override
    protected boolean isAbandoned() {
        return false;
    }

    /** @hidden */
    @Override
    protected @Nullable Object awaited() {
        return awaited;
    }
}
