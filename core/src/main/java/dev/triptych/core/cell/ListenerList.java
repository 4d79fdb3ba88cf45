package dev.triptych.core.cell;

import dev.triptych.core.runtime.Duty;
import dev.triptych.core.runtime.ThreadState;
import java.util.Collections;
import java.util.Iterator;
import java.util.LinkedList;
import java.util.Objects;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/**
 * Several listeners of one cell, told by their manner and then in the order they were attached. This object's lock guards its fields.
 *
 * <pre>
 * open -> closed     the cell settled; `listeners` becomes null, and later additions are refused
 * </pre>
 */
final class ListenerList extends Listener {
    /** Up to this size, an abandoned listener is dropped at once. */
    private static final int SMALL = 16;

    private final boolean runElsewhere;
    /** Linked, because G1 keeps a huge array alive, with all that it refers to, long after its last use. */
    @SuppressWarnings("JdkObsolete")
    private @Nullable Queue<Listener> listeners = new LinkedList<>();

    private int abandoned;

    ListenerList(boolean runElsewhere) {
        this.runElsewhere = runElsewhere;
    }

    ListenerList(Listener first, Listener second) {
        this(false);
        Collections.addAll(Objects.requireNonNull(listeners), first, second);
    }

    synchronized boolean tryAdd(Listener listener) {
        return listeners != null && listeners.add(listener);
    }

    /** Sweeps once half the list is abandoned, so each removal costs constant time however long the list is. */
    synchronized void noteAbandoned() {
        abandoned++;
        if (listeners != null && (listeners.size() <= SMALL || abandoned * 2 >= listeners.size())) {
            listeners.removeIf(Listener::isAbandoned);
            abandoned = 0;
        }
    }

    @Override
    protected @Nullable Object onSettled(Object outcome, ThreadState thread) {
        FanOut fanOut = new FanOut(close(outcome), outcome);
        if (runElsewhere) {
            fanOut.handOver();
        } else {
            fanOut.runOn(thread);
        }
        return null;
    }

    @Override
    protected void onSettledElsewhere(Object outcome) {
        new FanOut(close(outcome), outcome).handOver();
    }

    /** Tells the listeners that need not run here, and returns the others. */
    private Queue<Listener> close(Object outcome) {
        Queue<Listener> all;
        synchronized (this) {
            all = Objects.requireNonNull(listeners);
            listeners = null;
        }
        int mayQueue = 0;
        for (Iterator<Listener> each = all.iterator(); each.hasNext(); ) {
            Listener listener = each.next();
            if (listener.manner() == Manner.WAKES) {
                each.remove();
                listener.onSettledElsewhere(outcome);
            } else if (listener.manner() != Manner.RUNS) {
                mayQueue++;
            }
        }
        boolean oneResumes = false;
        for (Iterator<Listener> each = all.iterator(); mayQueue > 0; ) {
            Listener listener = each.next();
            Manner manner = listener.manner();
            if (manner == Manner.QUEUES || (manner == Manner.RESUMES && oneResumes)) {
                each.remove();
                listener.onSettledElsewhere(outcome);
            }
            oneResumes |= manner == Manner.RESUMES;
            mayQueue -= manner == Manner.RUNS ? 0 : 1;
        }
        return all;
    }

    /** The listeners still to be told. If one blocks, perhaps on another of them, the rest go to other threads. */
    private static final class FanOut implements Duty {
        private final Queue<Listener> remaining;
        private final Object outcome;

        FanOut(Queue<Listener> remaining, Object outcome) {
            this.remaining = remaining;
            this.outcome = outcome;
        }

        void runOn(ThreadState thread) {
            thread.assume(this);
            try {
                while (!remaining.isEmpty()) {
                    Dispatch.run(remaining.remove(), outcome, thread);
                }
            } finally {
                thread.drop(this);
            }
        }

        @Override
        public void handOver() {
            while (!remaining.isEmpty()) {
                remaining.remove().onSettledElsewhere(outcome);
            }
        }
    }
}
