package dev.triptych.core.runtime;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Timers in the order they are due, first armed first among equals. It is a binary heap whose entries know their
 * places, so arming and disarming take constant time on average. Not thread-safe: its clock's lock guards it.
 */
public final class TimerQueue {
    private static final int DISARMED = -1;

    /** One timer. The clock's lock guards its fields. */
    public static final class Entry {
        private final Runnable onDue;
        private long due;
        private long period;
        private long sequence;
        private int place = DISARMED;

        public Entry(Runnable onDue) {
            this.onDue = onDue;
        }

        private boolean precedes(Entry other) {
            return due == other.due ? sequence < other.sequence : due < other.due;
        }
    }

    private final List<Entry> heap = new ArrayList<>();
    private long nextSequence;

    /** Sets when an entry is due and then how often. {@link Nanos#NEVER} disarms it, or makes it fire once. */
    public void set(Entry entry, long due, long period) {
        if (entry.place != DISARMED) {
            Entry last = heap.remove(heap.size() - 1);
            if (last != entry) {
                settle(last, entry.place);
            }
            entry.place = DISARMED;
        }
        if (due != Nanos.NEVER) {
            entry.due = due;
            entry.period = period;
            entry.sequence = nextSequence++;
            heap.add(entry);
            settle(entry, heap.size() - 1);
        }
    }

    public long nextDue() {
        return heap.isEmpty() ? Nanos.NEVER : heap.get(0).due;
    }

    public int size() {
        return heap.size();
    }

    /** Takes the earliest timer that is due and returns what to run. A late periodic timer skips the ticks it missed. */
    public @Nullable Runnable pollDue(long now) {
        if (heap.isEmpty() || nextDue() > now) {
            return null;
        }
        Entry entry = heap.get(0);
        long next = Nanos.add(entry.due, entry.period);
        set(entry, next > now ? next : Nanos.add(now, entry.period), entry.period);
        return entry.onDue;
    }

    /** Moves a free place up or down to where the entry belongs, and puts it there. */
    private void settle(Entry entry, int free) {
        int place = free;
        while (place > 0 && entry.precedes(heap.get((place - 1) / 2))) {
            place = move((place - 1) / 2, place);
        }
        for (int child = earlierChild(place);
                child < heap.size() && heap.get(child).precedes(entry);
                child = earlierChild(place)) {
            place = move(child, place);
        }
        put(entry, place);
    }

    private int earlierChild(int parent) {
        int left = 2 * parent + 1;
        return left + 1 < heap.size() && heap.get(left + 1).precedes(heap.get(left)) ? left + 1 : left;
    }

    /** Returns the place that is now free. */
    private int move(int from, int to) {
        put(heap.get(from), to);
        return from;
    }

    private void put(Entry entry, int place) {
        heap.set(place, entry);
        entry.place = place;
    }
}
