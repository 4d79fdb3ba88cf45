package dev.triptych.core.runtime;

import java.util.concurrent.Callable;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** The one way in which the library blocks a caller. It parks, so a virtual thread is not pinned. */
public final class Blocking {
    private static final long FIRST_CHECK_NANOS = 10_000_000;
    private static final long LONGEST_CHECK_NANOS = 1_000_000_000;

    private Blocking() {}

    /**
     * Like {@link #until(BooleanSupplier, long)}. If there is no timeout, it also runs {@code deadlockCheck}, which may
     * throw: at first, and ever more rarely while it waits, because a deadlock can form later.
     */
    public static boolean until(BooleanSupplier condition, long timeoutNanos, Runnable deadlockCheck) {
        if (timeoutNanos != Nanos.NEVER) {
            return until(condition, timeoutNanos);
        }
        for (long pause = FIRST_CHECK_NANOS; ; pause = Math.min(pause * 2, LONGEST_CHECK_NANOS)) {
            deadlockCheck.run();
            if (until(condition, pause)) {
                return true;
            }
            if (Thread.currentThread().isInterrupted()) {
                return false;
            }
        }
    }

    /**
     * Parks until the condition holds, the time is up, or the thread is interrupted, whose status stays set. Whoever
     * makes the condition true must unpark the thread. Returns whether the condition held.
     */
    public static boolean until(BooleanSupplier condition, long timeoutNanos) {
        if (condition.getAsBoolean()) {
            return true;
        }
        if (timeoutNanos == 0) {
            return false;
        }
        ThreadState thread = ThreadState.current();
        thread.handOverDuties();
        try {
            return park(condition, timeoutNanos);
        } finally {
            thread.resumeDuties();
        }
    }

    /** Makes a call that may block in some way of its own. */
    public static <T extends @Nullable Object> T call(Callable<T> call) throws Exception {
        ThreadState thread = ThreadState.current();
        thread.handOverDuties();
        try {
            return call.call();
        } finally {
            thread.resumeDuties();
        }
    }

    private static boolean park(BooleanSupplier condition, long timeoutNanos) {
        long start = System.nanoTime();
        while (!condition.getAsBoolean()) {
            long left = timeoutNanos - (System.nanoTime() - start);
            if (left <= 0 || Thread.currentThread().isInterrupted()) {
                return false;
            }
            if (timeoutNanos == Nanos.NEVER) {
                LockSupport.park(condition);
            } else {
                LockSupport.parkNanos(condition, left);
            }
        }
        return true;
    }
}
