package dev.triptych.core.runtime;

import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Timers in the order they are due, first armed first among equals. Not thread-safe: its clock's lock guards it. */
public final class TimerQueue {
    /** One timer. The clock's lock guards its fields. */
    public static final class Entry {
        private final Runnable onDue;
        private long due;
        private long period;
        private long sequence;

        public Entry(Runnable onDue) {
            this.onDue = onDue;
        }
    }

    private final TreeSet<Entry> armed =
            new TreeSet<>((a, b) -> a.due != b.due ? Long.compare(a.due, b.due) : Long.compare(a.sequence, b.sequence));
    private long nextSequence = 1;

    /** Sets when an entry is due and then how often. {@link Nanos#NEVER} disarms it, or makes it fire once. */
    public void set(Entry entry, long due, long period) {
        if (entry.sequence != 0) {
            armed.remove(entry);
            entry.sequence = 0;
        }
        if (due != Nanos.NEVER) {
            entry.due = due;
            entry.period = period;
            entry.sequence = nextSequence++;
            armed.add(entry);
        }
    }

    public long nextDue() {
        return armed.isEmpty() ? Nanos.NEVER : armed.first().due;
    }

    public int size() {
        return armed.size();
    }

    /** Takes the earliest timer that is due and returns what to run. A late periodic timer skips the ticks it missed. */
    public @Nullable Runnable pollDue(long now) {
        if (armed.isEmpty() || nextDue() > now) {
            return null;
        }
        Entry entry = armed.first();
        long next = Nanos.add(entry.due, entry.period);
        set(entry, next > now ? next : Nanos.add(now, entry.period), entry.period);
        return entry.onDue;
    }
}
