package dev.triptych.replay;

import dev.triptych.core.Action;
import dev.triptych.testkit.ManualContext;
import java.util.function.Consumer;

/** The fixtures x1 and x2. */
final class LoggingContext extends ManualContext {
    private final Consumer<String> log;

    LoggingContext(Consumer<String> log) {
        this.log = log;
    }

    @Override
    public void post(Action action) {
        log.accept("post");
        super.post(action);
    }

    @Override
    public void operationStarted() {
        log.accept("started");
    }

    @Override
    public void operationCompleted() {
        log.accept("completed");
    }
}
