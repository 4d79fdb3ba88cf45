package dev.triptych.core.cell;

import dev.triptych.core.ThreadInterruptedException;
import dev.triptych.core.runtime.Blocking;
import dev.triptych.core.runtime.Trace;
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
        BooleanSupplier settled = new Settled(cell);
        if (Trace.on) {
            Trace.tracer().blocks(cell);
        }

        try {
            if (!Blocking.until(settled, timeoutNanos, () -> Deadlocks.check(cell))) {
                ThreadInterruptedException.throwIfInterrupted();
            }
        } finally {
            waiter.gaveUp = true;
            cell.detach(waiter);
            if (Trace.on) {
                Trace.tracer().unblocks(cell);
            }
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

    /** The thread parks with this as its blocker, which is how the dump of pending work learns what it waits for. */
    private record Settled(Cell awaited) implements BooleanSupplier, Dependent {
        @Override
        public boolean getAsBoolean() {
            return awaited.outcome() != null;
        }
    }
}
