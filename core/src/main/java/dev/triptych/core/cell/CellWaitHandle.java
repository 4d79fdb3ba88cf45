package dev.triptych.core.cell;

import dev.triptych.core.WaitHandle;

/** A wait handle that is signaled exactly when a cell is settled. */
public final class CellWaitHandle extends WaitHandle {
    private final Cell cell;

    private CellWaitHandle(Cell cell) {
        this.cell = cell;
    }

    public static WaitHandle of(Cell cell) {
        CellWaitHandle handle = new CellWaitHandle(cell);
        cell.tryAttach(new WakeUp() {
            @Override
            void wake() {
                handle.releaseWaiters();
            }
        });
        return handle;
    }

    @Override
    protected boolean isSignaled() {
        return cell.outcome() != null;
    }

    @Override
    protected void checkEndlessWait() {
        Deadlocks.check(cell);
    }
}
