package dev.triptych.promises;

import static org.assertj.core.api.Assertions.assertThat;

import dev.triptych.core.Action;
import dev.triptych.core.ErrorHandler;
import dev.triptych.core.ExecutionContext;
import dev.triptych.core.Scope;
import dev.triptych.core.SynchronizationContext;
import dev.triptych.testkit.ManualContext;
import java.time.Duration;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.locks.LockSupport;
import java.util.function.IntConsumer;

/** The real library beside a model of it. Each move changes both, and a property compares them after each. */
abstract class Machine implements AutoCloseable {
    private static final Duration PATIENCE = Duration.ofSeconds(20);

    /** Once a property has failed, shrinking it should not wait as long each time. */
    private static volatile boolean shrinking;

    final Queue<Throwable> reported = new ConcurrentLinkedQueue<>();
    final ManualContext ui = new ManualContext();
    private final Scope errorHandler = ErrorHandler.install(reported::add);

    /** Runs the context's work until the assertion holds, for what the library does on threads of its own. */
    final void eventually(Runnable assertion) {
        long deadline = System.nanoTime() + (shrinking ? Duration.ofMillis(100) : PATIENCE).toNanos();
        while (true) {
            ui.runAll();
            try {
                assertion.run();
                return;
            } catch (AssertionError notYet) {
                if (System.nanoTime() - deadline > 0) {
                    shrinking = true;
                    throw notYet;
                }
                LockSupport.parkNanos(50_000);
            }
        }
    }

    /** The value that an End gives, or what it throws. */
    static Object outcomeOf(Callable<?> end) {
        try {
            return end.call();
        } catch (Exception thrown) {
            return thrown;
        }
    }

    /** Runs the action with that context current, or with none for null. */
    static void inside(SynchronizationContext context, Action action) {
        ExecutionContext.run(null, () -> {
            SynchronizationContext.setSynchronizationContext(context);
            action.run();
        });
    }

    /** Makes a move on one of the things started so far, if there are any. */
    static void onOneOf(List<?> things, int choice, IntConsumer move) {
        if (!things.isEmpty()) {
            move.accept(things.size() - 1 - choice % things.size());
        }
    }

    /** Checks what can be checked only once the moves are over. */
    void finish() {
        assertThat(reported).isEmpty();
    }

    @Override
    public void close() {
        errorHandler.close();
    }
}
