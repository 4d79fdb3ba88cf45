package dev.triptych.core.cell;

import dev.triptych.core.SynchronizationContext;
import dev.triptych.core.ThreadInterruptedException;
import dev.triptych.core.runtime.Fields;
import dev.triptych.core.runtime.ThreadState;
import dev.triptych.core.runtime.Trace;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The complete-once cell under every task and Begin/End result. A cell is also a listener, so that a continuation and
 * its result are one object: one atomic step attaches it, and one completes it.
 *
 * <pre>
 * null -> listener -> ListenerList     attach
 * listener -> null                     detach
 * null | listener | ListenerList -> outcome     settle; final
 * </pre>
 *
 * Every transition is a CAS on {@code state}, which publishes the listener or outcome that it stores. The thread whose
 * CAS stores the outcome alone tells the listeners. An outcome is what {@link Outcomes#of} returns, or a
 * {@link Failure}; it is never null and never a listener.
 */
public abstract class Cell extends Listener {
    private static final VarHandle STATE = Fields.handle(MethodHandles.lookup(), "state", Object.class);

    private volatile @Nullable Object state;

    /** A pending cell. */
    @SuppressWarnings("this-escape")
    protected Cell() {
        if (Trace.on) {
            Trace.tracer().begun(this);
        }
    }

    /** A pending cell whose listeners, if so asked, never run on the thread that settles it. */
    @SuppressWarnings("this-escape")
    protected Cell(boolean runListenersElsewhere) {
        if (runListenersElsewhere) {
            startWith(new ListenerList(true));
        }
        if (Trace.on) {
            Trace.tracer().begun(this);
        }
    }

    /** A cell that is settled from the start. */
    @SuppressWarnings("this-escape")
    protected Cell(Object outcome) {
        startWith(outcome);
        watchIfFailure(outcome);
    }

    /** The outcome, or null while pending. */
    protected final @Nullable Object outcome() {
        Object current = state;
        return current instanceof Listener ? null : current;
    }

    /** Stores the outcome and tells the listeners. Returns false, and does nothing, if the cell has one already. */
    protected final boolean settle(Object outcome) {
        Object previous = exchange(outcome);
        if (previous instanceof Listener listener) {
            Dispatch.run(listener, outcome, ThreadState.current());
            return true;
        }
        return previous == null;
    }

    /** Adds a listener, or returns false if the cell is settled. */
    protected final boolean tryAttach(Listener listener) {
        if (Trace.on) {
            Trace.tracer().follows(listener, this);
        }

        while (true) {
            Object current = state;
            if (current == null) {
                if (STATE.compareAndSet(this, null, listener)) {
                    return true;
                }
            } else if (!(current instanceof Listener first)) {
                return false;
            } else if (current instanceof ListenerList list) {
                return list.tryAdd(listener);
            } else if (STATE.compareAndSet(this, current, new ListenerList(first, listener))) {
                return true;
            }
        }
    }

    /** Adds a listener. If the cell is settled, tells it now, subject to the stack guard. */
    protected final void attach(Listener listener) {
        if (!tryAttach(listener)) {
            Dispatch.run(listener, Objects.requireNonNull(state), ThreadState.current());
        }
    }

    /** Lets go of an abandoned listener. It may still be told, if the cell is settling. */
    protected final void detach(Listener listener) {
        if (STATE.compareAndExchange(this, listener, null) instanceof ListenerList list) {
            list.noteAbandoned();
        }
    }

    /**
     * Blocks until the cell is settled and returns its outcome, or null if the time runs out.
     *
     * @throws IllegalStateException if the wait has no timeout and could never end
     * @throws ThreadInterruptedException if the thread is interrupted while the cell is pending
     */
    protected final @Nullable Object block(long timeoutNanos) {
        if (outcome() == null && timeoutNanos != 0) {
            BlockedThread.await(this, timeoutNanos);
        }
        return outcome();
    }

    /**
     * What this pending cell cannot settle without: a cell or {@link Dependent}; a {@link SynchronizationContext} or
     * {@link Resource} that must run its work; the thread that is running it; a list of these, all needed; or null if
     * unknown. Any thread may ask, without synchronization, so a late answer must do no harm.
     */
    protected @Nullable Object awaited() {
        return null;
    }

    /** A cell that listens to nothing is never told anything. */
    @Override
    protected @Nullable Object onSettled(Object outcome, ThreadState thread) {
        return outcome;
    }

    @Override
    protected boolean isAbandoned() {
        return outcome() != null;
    }

    /** Stores the outcome unless there is one, and returns the state that it found. */
    final @Nullable Object exchange(Object outcome) {
        while (true) {
            Object current = state;
            if (current != null && !(current instanceof Listener)) {
                return current;
            }
            if (STATE.compareAndSet(this, current, outcome)) {
                if (Trace.on) {
                    Trace.tracer().completed(this, outcome);
                }

                watchIfFailure(outcome);
                return current;
            }
        }
    }

    /** The fence does what the end of a constructor does for a final field, so a cell may be cached in a plain one. */
    private void startWith(Object first) {
        STATE.set(this, first);
        VarHandle.storeStoreFence();
    }

    private static void watchIfFailure(Object outcome) {
        if (outcome instanceof Failure failure) {
            failure.reportUnlessObserved();
        }
    }
}
