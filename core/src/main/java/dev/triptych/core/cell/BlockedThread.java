package dev.triptych.core.cell;

import dev.triptych.core.ThreadInterruptedException;
import dev.triptych.core.runtime.Blocking;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;

/** A thread that is blocked on a cell. */
final class BlockedThread extends WakeUp {
    private final Thread thread = Thread.currentThread();
    private volatile boolean gaveUp;

    private BlockedThread() {}

    static void await(Cell cell, long timeoutNanos) {
        BlockedThread waiter = new BlockedThread();
        if (!cell.tryAttach(waiter)) {
            return;
        }
        BooleanSupplier settled = () -> cell.outcome() != null;
        try {
            if (!Blocking.until(settled, timeoutNanos, () -> Deadlocks.check(cell))) {
                ThreadInterruptedException.throwIfInterrupted();
            }
        } finally {
            waiter.gaveUp = true;
            cell.detach(waiter);
        }
    }

    @Override
    void wake() {
        LockSupport.unpark(thread);
    }

    @Override
    protected boolean isAbandoned() {
        return gaveUp;
    }
}
