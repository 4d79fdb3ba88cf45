package dev.triptych.adapters;

import dev.triptych.core.Action;
import dev.triptych.core.CancellationToken;
import dev.triptych.core.CancellationTokenRegistration;
import dev.triptych.core.ErrorHandler;
import dev.triptych.core.ExecutionContext;
import dev.triptych.core.ThrowingConsumer;
import dev.triptych.core.cell.Cells;
import dev.triptych.core.cell.Failure;
import dev.triptych.core.runtime.LateValues;
import dev.triptych.tap.Task;
import dev.triptych.tap.TaskCanceledException;
import dev.triptych.tap.TaskCompletionSource;
import java.nio.channels.CompletionHandler;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletionException;
import org.jspecify.annotations.Nullable;

/**
 * Where a callback API reports to {@link Callbacks#fromCallback}. The first outcome wins. A later failure is dropped, and
 * a later value is discarded.
 *
 * <p><b>Thread:</b> callable from any thread, any number of times.
 */
public final class CallbackSink<T extends @Nullable Object> {
    /*
     * OPEN -> DECIDED | CANCELED     whoever makes this step completes the task
     *
     * This object's lock guards every field. Hooks and the task's continuations run outside it.
     */
    private enum State {
        OPEN,
        DECIDED,
        CANCELED
    }

    /** A source that repeats itself may do so without end. */
    private static final int REMEMBERED_DISCARDS = 16;

    private final Task<T> task = new TaskCompletionSource<T>().task();
    private final CancellationToken token;
    private State state = State.OPEN;
    private @Nullable CancellationTokenRegistration registration;
    private @Nullable List<Action> cancelHooks;
    private ThrowingConsumer<? super T> discard = LateValues::close;
    private @Nullable Object delivered;
    private @Nullable Deque<T> discarded;

    /** While the work is being started, its discard hook may be still to come, so late values wait. */
    private boolean starting = true;

    CallbackSink(CancellationToken token) {
        this.token = token;
    }

    /** Null is a value like any other. */
    public void success(T value) {
        if (decide(State.DECIDED, value)) {
            Cells.succeed(task, value);
        } else {
            discard(value);
        }
    }

    /** A {@link CancellationException} cancels the task. A {@link CompletionException} stands for its cause. */
    public void failure(Throwable error) {
        if (decide(State.DECIDED, null)) {
            Throwable given = Objects.requireNonNullElseGet(
                    error, () -> new NullPointerException("The source failed without an exception."));
            Cells.fail(task, Failure.of(Failure.unwrapped(given)));
        }
    }

    /** For callbacks that take both. If there is an error, that is the outcome, and any value is discarded. */
    @SuppressWarnings("NullAway") // without an error, null is the value
    public void complete(@Nullable T value, @Nullable Throwable error) {
        if (error == null) {
            success(value);
        } else {
            failure(error);
            discard(value);
        }
    }

    /** This sink as a handler for the JDK's asynchronous channels. */
    public CompletionHandler<T, @Nullable Object> completionHandler() {
        return new CompletionHandler<>() {
            @Override
            public void completed(T value, @Nullable Object attachment) {
                success(value);
            }

            @Override
            public void failed(Throwable error, @Nullable Object attachment) {
                failure(error);
            }
        };
    }

    /**
     * Adds a hook that stops the work. It runs once if the token wins, even if that has happened already, and never
     * otherwise. What it throws goes to the {@link ErrorHandler}.
     */
    public void onCancel(Action hook) {
        Objects.requireNonNull(hook, "hook");
        synchronized (this) {
            if (state == State.OPEN) {
                cancelHooks = Objects.requireNonNullElseGet(cancelHooks, ArrayList::new);
                cancelHooks.add(hook);
            }
            if (state != State.CANCELED) {
                return;
            }
        }
        ExecutionContext.runReporting(null, hook);
    }

    /**
     * Says what to do with a value that comes too late, in place of closing it if it is {@link AutoCloseable}. It is never
     * given null or the instance that was delivered. What it throws goes to the {@link ErrorHandler}.
     */
    public synchronized void onDiscard(ThrowingConsumer<? super T> hook) {
        discard = Objects.requireNonNull(hook, "hook");
    }

    Task<T> run(ThrowingConsumer<CallbackSink<T>> start) {
        if (token.canBeCanceled()) {
            CancellationTokenRegistration listening = token.register(this::cancel);
            synchronized (this) {
                registration = listening;
            }
        }
        try {
            start.accept(this);
        } catch (Throwable error) {
            failure(error);
        }
        List<T> early;
        synchronized (this) {
            starting = false;
            early = discarded == null ? List.of() : List.copyOf(discarded);
        }
        for (int i = 0; i < early.size(); i++) {
            runDiscardHook(early.get(i));
        }
        return task;
    }

    private void cancel() {
        if (decide(State.CANCELED, null)) {
            // Nobody else touches the list once the state has left OPEN.
            Objects.requireNonNullElse(cancelHooks, List.<Action>of())
                    .forEach(hook -> ExecutionContext.runReporting(null, hook));
            Cells.fail(task, Failure.cancellation(new TaskCanceledException(token)));
        }
    }

    private synchronized boolean decide(State outcome, @Nullable Object value) {
        if (state != State.OPEN) {
            return false;
        }
        state = outcome;
        delivered = value;
        if (registration != null) {
            registration.unregister();
        }
        return true;
    }

    private void discard(@Nullable T late) {
        synchronized (this) {
            discarded = Objects.requireNonNullElseGet(discarded, ArrayDeque::new);
            if (late == null || late == delivered || discarded.stream().anyMatch(earlier -> earlier == late)) {
                return;
            }
            discarded.add(late);
            if (starting) {
                return;
            }
            while (discarded.size() > REMEMBERED_DISCARDS) {
                discarded.remove();
            }
        }
        runDiscardHook(late);
    }

    private void runDiscardHook(T late) {
        ThrowingConsumer<? super T> hook;
        synchronized (this) {
            hook = discard;
        }
        ExecutionContext.runReporting(null, () -> hook.accept(late));
    }
}
