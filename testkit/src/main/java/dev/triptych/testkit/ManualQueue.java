package dev.triptych.testkit;

import dev.triptych.core.AsyncLocal;

/**
 * Work that runs only when a test says so: in the order it was queued, unless a seed chooses.
 *
 * <p><b>Thread:</b> any thread may queue work. It runs on the thread that asks for it, with no {@link AsyncLocal} values.
 */
public interface ManualQueue {
    int pendingCount();

    /** Runs one item, and returns false if there is none. */
    boolean runNext();

    /** Runs items, those queued meanwhile too, until there is none. Returns how many ran. */
    default int runAll() {
        int ran = 0;
        while (runNext()) {
            ran++;
        }
        return ran;
    }
}
