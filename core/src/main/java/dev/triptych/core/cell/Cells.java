package dev.triptych.core.cell;

import org.jspecify.annotations.Nullable;

/** Lets an adapter settle or listen to a task directly, and so do without a source or a continuation task. */
public final class Cells {
    private Cells() {}

    public static void succeed(Cell cell, @Nullable Object value) {
        cell.settle(Outcomes.of(value));
    }

    public static void fail(Cell cell, Failure failure) {
        cell.settle(failure);
    }

    /** If the cell is settled, tells the listener now, subject to the stack guard. */
    public static void attach(Cell cell, Listener listener) {
        cell.attach(listener);
    }
}
