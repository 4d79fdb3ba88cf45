package dev.triptych.tour.lessons;

import dev.triptych.core.Action;
import dev.triptych.core.ExecutionContext;
import java.time.Duration;
import java.util.concurrent.TimeoutException;
import java.util.function.BooleanSupplier;

/** Named threads for the lessons, and a way to wait until they are in place, so that every run tells the same story. */
final class Actors {
    private static final Duration PATIENCE = Duration.ofSeconds(60);

    private Actors() {}

    static Thread start(String name, Action part) {
        Thread thread = new Thread(() -> ExecutionContext.runReporting(null, part), name);
        thread.setDaemon(true);
        thread.start();
        return thread;
    }

    static void waitUntil(BooleanSupplier condition) throws InterruptedException, TimeoutException {
        long start = System.nanoTime();
        while (!condition.getAsBoolean()) {
            if (System.nanoTime() - start > PATIENCE.toNanos()) {
                throw new TimeoutException(
                        "the lesson's threads did not get into place. Run it on a less busy machine.");
            }
            Thread.sleep(1);
        }
    }

    /** Until the thread is in a wait of the library's, which has a time limit between its checks for deadlock. */
    static void waitUntilBlocked(Thread thread) throws InterruptedException, TimeoutException {
        waitUntil(() -> thread.getState() == Thread.State.TIMED_WAITING);
    }
}
