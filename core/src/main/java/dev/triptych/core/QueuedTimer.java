package dev.triptych.core;

import dev.triptych.core.runtime.Nanos;
import dev.triptych.core.runtime.TimerQueue;
import dev.triptych.core.runtime.TimerThread;
import java.time.Duration;

/** A timer of the real or the manual clock. Its lock orders {@code change} against {@code close}. */
final class QueuedTimer implements ITimer {
    /** Sets an entry in a clock's queue, as {@link TimerThread#set} does. */
    interface Clock {
        void set(TimerQueue.Entry entry, long delay, long period);
    }

    private final Clock clock;
    private final TimerQueue.Entry entry;
    private boolean closed;

    QueuedTimer(Clock clock, Runnable onDue) {
        this.clock = clock;
        this.entry = new TimerQueue.Entry(onDue);
    }

    @Override
    public synchronized boolean change(Duration dueTime, Duration period) {
        long delay = Nanos.of(dueTime);
        long interval = period.isZero() ? Nanos.NEVER : Nanos.of(period);
        if (!closed) {
            clock.set(entry, delay, interval);
        }
        return !closed;
    }

    @Override
    public synchronized void close() {
        closed = true;
        clock.set(entry, Nanos.NEVER, Nanos.NEVER);
    }
}
