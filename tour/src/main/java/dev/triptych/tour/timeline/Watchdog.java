package dev.triptych.tour.timeline;

import dev.triptych.core.Action;
import dev.triptych.tap.Task;
import dev.triptych.tap.TaskCreationOptions;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicBoolean;

/** Gives up on work that stops making progress and cannot be interrupted. Its thread is a daemon, and is left behind. */
final class Watchdog {
    private final AtomicBoolean progressed = new AtomicBoolean();
    private final Duration patience;

    Watchdog(Duration patience) {
        this.patience = patience;
    }

    void noteProgress() {
        progressed.set(true);
    }

    /** Returns false if the work stalled. What it throws comes out here. */
    boolean run(Action work) {
        Task<?> running = Task.factory().startNew(work, TaskCreationOptions.LONG_RUNNING);
        while (!running.asyncWaitHandle().waitOne(patience)) {
            if (!progressed.getAndSet(false)) {
                return false;
            }
        }
        running.join();
        return true;
    }
}
