package dev.triptych.core.runtime;

import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/** The one thread behind all real timers. What it runs must be brief and must not be users' code. */
public final class TimerThread {
    private static final long ORIGIN = System.nanoTime();

    /** Guards itself and the two fields below. */
    private static final TimerQueue TIMERS = new TimerQueue();

    private static @Nullable Thread thread;

    /** When the thread will next look at the queue unprompted. Only an earlier timer has to wake it. */
    private static long wakesAt;

    private TimerThread() {}

    /** Arms, moves or, with a delay of {@link Nanos#NEVER}, disarms a timer. */
    public static void set(TimerQueue.Entry entry, long delay, long period) {
        long due = delay == Nanos.NEVER ? Nanos.NEVER : Nanos.add(now(), delay);
        synchronized (TIMERS) {
            TIMERS.set(entry, due, period);
            if (due == Nanos.NEVER) {
                return;
            }
            if (thread == null) {
                Thread started = new LibraryThread("timer", TimerThread::serve);
                started.start();
                thread = started;
            } else if (due < wakesAt) {
                wakesAt = due;
                LockSupport.unpark(thread);
            }
        }
    }

    private static long now() {
        return System.nanoTime() - ORIGIN;
    }

    private static void serve() {
        while (true) {
            long now = now();
            Runnable due;
            long next;
            synchronized (TIMERS) {
                due = TIMERS.pollDue(now);
                next = TIMERS.nextDue();
                if (due == null && next == Nanos.NEVER && LibraryThread.isDismissed()) {
                    thread = null;
                    return;
                }
                wakesAt = due == null ? next : 0;
            }
            if (due == null) {
                Thread.interrupted();
                LockSupport.parkNanos(next - now);
            } else {
                runGuarded(due);
            }
        }
    }

    /** Only an error of the JVM, such as a refused thread, gets here. The other timers must outlive it. */
    private static void runGuarded(Runnable due) {
        try {
            due.run();
        } catch (Throwable error) {
            Thread self = Thread.currentThread();
            self.getUncaughtExceptionHandler().uncaughtException(self, error);
        }
    }
}
