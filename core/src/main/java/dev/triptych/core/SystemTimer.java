package dev.triptych.core;

import dev.triptych.core.runtime.Fields;
import dev.triptych.core.runtime.TimerThread;
import dev.triptych.core.runtime.Watch;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/**
 * A timer of the real clock. Most long ones are timeouts that are closed moments later, so a long first delay reads no
 * clock and takes no lock: the timer only joins a stack. Those still open when the stack is swept, milliseconds later,
 * start counting then. So such a timer is that much late, and never early.
 *
 * <pre>
 * NEW -> STACKED             a first delay that is long; the CAS publishes `delay`
 * NEW | STACKED -> QUEUED    any other change, or the sweep; a CAS under this object's lock, which guards `queued`
 * any -> CLOSED
 * </pre>
 */
final class SystemTimer implements ITimer {
    static final Duration LONG = Duration.ofMillis(500);

    /** Past this many, timers go straight to the queue, so that a sweep stays brief. */
    private static final int MOST_STACKED = 1024;

    private static final int NEW = 0;
    private static final int STACKED = 1;
    private static final int QUEUED = 2;
    private static final int CLOSED = 3;
    private static final VarHandle PHASE = Fields.handle(MethodHandles.lookup(), "phase", int.class);
    private static final AtomicReference<@Nullable SystemTimer> TOP = new AtomicReference<>();
    private static final Watch SWEEPER = new Watch(SystemTimer::sweep, () -> TOP.get() != null);

    private volatile int phase;
    private @Nullable Action callback;
    private @Nullable Duration delay;
    private @Nullable QueuedTimer queued;

    // Published by the CAS that puts this timer on top.
    private @Nullable SystemTimer below;
    private int height;

    SystemTimer(Action callback) {
        this.callback = callback;
    }

    @Override
    public boolean change(Duration dueTime, Duration period) {
        if (phase == NEW && period.equals(Timeout.INFINITE) && dueTime.compareTo(LONG) >= 0) {
            delay = dueTime;
            if (PHASE.compareAndSet(this, NEW, STACKED)) {
                push();
                return true;
            }
        }
        synchronized (this) {
            QueuedTimer timer = enterQueue(NEW) || enterQueue(STACKED) || phase == QUEUED ? queued : null;
            return timer != null && timer.change(dueTime, period);
        }
    }

    @Override
    public void close() {
        if ((int) PHASE.getAndSet(this, CLOSED) == QUEUED) {
            synchronized (this) {
                Objects.requireNonNull(queued).close();
            }
        }
        callback = null;
    }

    /** Closed timers on top are dropped on the way. */
    private void push() {
        SystemTimer top;
        do {
            top = TOP.get();
            SystemTimer open = top;
            while (open != null && open.phase != STACKED) {
                open = open.below;
            }
            height = open == null ? 1 : open.height + 1;
            below = height > MOST_STACKED ? null : open;
            if (height > MOST_STACKED) {
                startCounting();
                return;
            }
        } while (!TOP.compareAndSet(top, this));
        SWEEPER.alert();
    }

    /** Oldest first, so that equal delays end in the order they were set. */
    private static void sweep() {
        Deque<SystemTimer> stacked = new ArrayDeque<>();
        for (SystemTimer timer = TOP.getAndSet(null); timer != null; timer = timer.below) {
            stacked.push(timer);
        }
        for (SystemTimer timer : stacked) {
            timer.below = null;
            timer.startCounting();
        }
    }

    private synchronized void startCounting() {
        if (enterQueue(STACKED)) {
            Objects.requireNonNull(queued).change(Objects.requireNonNull(delay), Timeout.INFINITE);
        }
    }

    /** Callbacks go to the pool, so a slow one delays no other timer. */
    private boolean enterQueue(int from) {
        Action job = callback;
        if (job == null || !PHASE.compareAndSet(this, from, QUEUED)) {
            return false;
        }
        queued = new QueuedTimer(TimerThread::set, () -> ThreadPool.unsafeQueueUserWorkItem(job));
        return true;
    }
}
