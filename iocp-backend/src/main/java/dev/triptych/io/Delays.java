package dev.triptych.io;

import dev.triptych.core.Action;
import dev.triptych.core.TimeProvider;
import dev.triptych.core.Timeout;
import java.time.Duration;

/** Pauses that keep a retry from spinning. */
final class Delays {
    private Delays() {}

    static void after(Duration pause, Action action) {
        TimeProvider.system().unsafeCreateTimer(action).change(pause, Timeout.INFINITE);
    }
}
