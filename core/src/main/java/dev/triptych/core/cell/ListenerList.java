package dev.triptych.core.cell;

import dev.triptych.core.runtime.Duty;
import dev.triptych.core.runtime.ThreadState;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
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
    private @Nullable List<Listener> listeners = new ArrayList<>(4);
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
    private Iterator<Listener> close(Object outcome) {
        List<Listener> all;
        synchronized (this) {
            all = Objects.requireNonNull(listeners);
            listeners = null;
        }
        for (Listener listener : all) {
            if (listener.manner() == Manner.WAKES) {
                listener.onSettledElsewhere(outcome);
            }
        }
        int kept = 0;
        boolean oneResumes = false;
        for (Listener listener : all) {
            Manner manner = listener.manner();
            if (manner == Manner.QUEUES || (manner == Manner.RESUMES && oneResumes)) {
                listener.onSettledElsewhere(outcome);
            } else if (manner != Manner.WAKES) {
                all.set(kept++, listener);
                oneResumes |= manner == Manner.RESUMES;
            }
        }
        return all.subList(0, kept).iterator();
    }

    /** The listeners still to be told. If one blocks, perhaps on another of them, the rest go to other threads. */
    private static final class FanOut implements Duty {
        private final Iterator<Listener> remaining;
        private final Object outcome;

        FanOut(Iterator<Listener> remaining, Object outcome) {
            this.remaining = remaining;
            this.outcome = outcome;
        }

        void runOn(ThreadState thread) {
            thread.assume(this);
            try {
                while (remaining.hasNext()) {
                    Dispatch.run(remaining.next(), outcome, thread);
                }
            } finally {
                thread.drop(this);
            }
        }

        @Override
        public void handOver() {
            while (remaining.hasNext()) {
                remaining.next().onSettledElsewhere(outcome);
            }
        }
    }
}
