package dev.triptych.core;

import dev.triptych.core.runtime.Blocking;
import dev.triptych.core.runtime.Nanos;
import dev.triptych.core.runtime.Trace;
import java.time.Duration;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.locks.LockSupport;

/**
 * A signal that threads can block on, alone or together with others. It holds no system resource.
 *
 * <p><b>Thread:</b> callable from any thread. A wait throws {@link ThreadInterruptedException} if its thread is
 * interrupted, and then has consumed no signal.
 */
public abstract class WaitHandle {
    /** What {@link #waitAny(List, Duration)} returns when its time is up. */
    public static final int WAIT_TIMEOUT = -1;

    /** Guards the signals and waiters of all handles, which makes waiting on several atomic. */
    static final Object LOCK = new Object();

    private final Set<Waiter> waiters = new LinkedHashSet<>();

    protected WaitHandle() {}

    /** Whether a wait would succeed now. Called under a lock that all handles share, so it must be brief. */
    protected abstract boolean isSignaled();

    /** A wait succeeded. A handle that lets one waiter through resets itself here. Called under the shared lock. */
    protected void onAcquired() {}

    /** Called now and then during a wait that has no timeout and needs this handle. It may throw to end the wait. */
    protected void checkEndlessWait() {}

    /** Call after {@link #isSignaled} became true. Lets waiters through, oldest first. */
    protected final void releaseWaiters() {
        synchronized (LOCK) {
            for (Waiter waiter : List.copyOf(waiters)) {
                if (waiter.tryAcquire()) {
                    waiter.withdraw();
                    LockSupport.unpark(waiter.thread);
                }
            }
        }
    }

    /** Blocks until the handle is signaled. */
    public final void waitOne() {
        waitOne(Timeout.INFINITE);
    }

    /** Blocks until the handle is signaled, and returns false if the time runs out first. */
    public final boolean waitOne(Duration timeout) {
        return waitAll(List.of(this), timeout);
    }

    /** Blocks until one handle is signaled, and returns the lowest index among those that are. */
    public static int waitAny(WaitHandle... handles) {
        return waitAny(List.of(handles), Timeout.INFINITE);
    }

    /** Returns the lowest index of a signaled handle, or {@link #WAIT_TIMEOUT}. */
    public static int waitAny(List<? extends WaitHandle> handles, Duration timeout) {
        if (handles.isEmpty()) {
            throw new IllegalArgumentException("A wait for any of no handles could never end. Pass at least one.");
        }
        return new Waiter(handles, false).await(Nanos.of(timeout));
    }

    /** Blocks until all handles are signaled at the same moment. It consumes no signal before then. */
    public static void waitAll(WaitHandle... handles) {
        waitAll(List.of(handles), Timeout.INFINITE);
    }

    /** Like {@link #waitAll(WaitHandle...)}, and returns false if the time runs out first. */
    public static boolean waitAll(List<? extends WaitHandle> handles, Duration timeout) {
        return new Waiter(handles, true).await(Nanos.of(timeout)) != WAIT_TIMEOUT;
    }

    /** For waits that must not be cut short, such as those in a {@code close}. The interrupt status is kept. */
    public final void waitOneUninterruptibly() {
        boolean interrupted = false;
        while (true) {
            try {
                waitOne();
                break;
            } catch (ThreadInterruptedException e) {
                interrupted = true;
                Thread.interrupted();
            }
        }
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
    }

    /** One blocked call. {@code acquired} is written under the lock, once. */
    private static final class Waiter {
        private final Thread thread = Thread.currentThread();
        private final List<WaitHandle> handles;
        private final boolean all;
        private volatile int acquired = WAIT_TIMEOUT;

        /** The handle that was last found unsignaled. Looking there first keeps a wait for many handles linear. */
        private int obstacle;

        Waiter(List<? extends WaitHandle> handles, boolean all) {
            this.handles = List.copyOf(handles);
            this.all = all;
        }

        int await(long timeoutNanos) {
            synchronized (LOCK) {
                if (tryAcquire() || timeoutNanos == 0) {
                    return acquired;
                }
                handles.forEach(handle -> handle.waiters.add(this));
            }
            if (Trace.on) {
                Trace.tracer().blocks(handles.get(0));
            }

            try {
                Blocking.until(() -> acquired != WAIT_TIMEOUT, timeoutNanos, this::checkEndlessWait);
            } finally {
                synchronized (LOCK) {
                    withdraw();
                }
                if (Trace.on) {
                    Trace.tracer().unblocks(handles.get(0));
                }
            }
            if (acquired == WAIT_TIMEOUT) {
                ThreadInterruptedException.throwIfInterrupted();
            }
            return acquired;
        }

        private void checkEndlessWait() {
            if (all || handles.size() == 1) {
                handles.forEach(WaitHandle::checkEndlessWait);
            }
        }

        boolean tryAcquire() {
            return all ? tryAcquireAll() : tryAcquireAny();
        }

        private boolean tryAcquireAll() {
            for (int checked = 0; checked < handles.size(); checked++) {
                if (!handles.get(obstacle).isSignaled()) {
                    return false;
                }
                obstacle = (obstacle + 1) % handles.size();
            }
            handles.forEach(WaitHandle::onAcquired);
            acquired = 0;
            return true;
        }

        private boolean tryAcquireAny() {
            for (int index = 0; index < handles.size(); index++) {
                if (handles.get(index).isSignaled()) {
                    handles.get(index).onAcquired();
                    acquired = index;
                    return true;
                }
            }
            return false;
        }

        void withdraw() {
            handles.forEach(handle -> handle.waiters.remove(this));
        }
    }
}
