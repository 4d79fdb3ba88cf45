package dev.triptych.core.runtime;

import java.util.concurrent.atomic.AtomicInteger;

/**
 * Runs a step whenever it is asked for, never on two threads at once and never inside itself. Whoever raises {@code
 * owed} from 0 runs the step until that is 0 again, and those changes publish what one run leaves for the next.
 */
public final class Trampoline {
    private final AtomicInteger owed = new AtomicInteger();
    private final Runnable step;

    public Trampoline(Runnable step) {
        this.step = step;
    }

    /** Makes sure that a run starts after this call does. Requests that arrive during one run share the next. */
    public void request() {
        if (owed.getAndIncrement() == 0) {
            for (int served = 1; served > 0; served = owed.addAndGet(-served)) {
                step.run();
            }
        }
    }
}
