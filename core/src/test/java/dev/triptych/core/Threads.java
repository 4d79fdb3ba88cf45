package dev.triptych.core;

import java.time.Duration;
import java.util.concurrent.Callable;
import java.util.concurrent.FutureTask;
import java.util.concurrent.atomic.AtomicBoolean;
import org.awaitility.Awaitility;

/** Starts the other side of a race, and waits for it to get somewhere. */
public final class Threads {
    private Threads() {}

    public record Running<T>(Thread thread, FutureTask<T> outcome) {
        public T get() throws Exception {
            return outcome.get();
        }

        public Running<T> onceBlocked() {
            eventually(
                    () -> thread.getState() == Thread.State.WAITING || thread.getState() == Thread.State.TIMED_WAITING);
            return this;
        }
    }

    public static <T> Running<T> start(Callable<T> body) {
        FutureTask<T> outcome = new FutureTask<>(body);
        Thread thread = new Thread(outcome);
        thread.setDaemon(true);
        thread.start();
        return new Running<>(thread, outcome);
    }

    public static void eventually(Callable<Boolean> condition) {
        Awaitility.await()
                .pollInSameThread()
                .pollInterval(Duration.ofMillis(1))
                .atMost(Duration.ofSeconds(60))
                .until(condition);
    }

    /** Keeps a thread running, as a completion port counts it, until the flag is set. */
    public static void computeUntil(AtomicBoolean stop) {
        while (!stop.get()) {
            Thread.onSpinWait();
        }
    }
}
