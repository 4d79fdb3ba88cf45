package dev.triptych.core.usage;

import dev.triptych.core.cell.Cell;
import dev.triptych.core.cell.Listener;

/** The simplest cell. This package is not the library's, so the recorder takes its code for a user's. */
public class Job extends Cell {
    public Object link;

    public void finish(Object outcome) {
        settle(outcome);
    }

    public Object await(long timeoutNanos) {
        return block(timeoutNanos);
    }

    public void then(Listener listener) {
        attach(listener);
    }

    @Override
    protected Object awaited() {
        return link;
    }
}
