package dev.triptych.races;

import dev.triptych.core.Action;
import java.util.ArrayList;
import java.util.List;
import org.jetbrains.lincheck.Lincheck;

/** Runs a scenario under Lincheck, which tries a different interleaving of its threads each time. */
public final class Race {
    private static final int INTERLEAVINGS = 200 * Integer.getInteger("effort", 1);

    private Race() {}

    public static void explore(Runnable scenario) {
        Lincheck.runConcurrentTest(INTERLEAVINGS, scenario);
    }

    /** Runs each on a thread of its own, waits for all, and fails if one threw. */
    public static void together(Action... racers) {
        List<Thread> threads = new ArrayList<>();
        Throwable[] thrown = new Throwable[1];
        for (Action racer : racers) {
            Thread thread = new Thread(() -> {
                try {
                    racer.run();
                } catch (Exception | AssertionError e) {
                    thrown[0] = e;
                }
            });
            threads.add(thread);
            thread.start();
        }
        try {
            for (Thread thread : threads) {
                thread.join();
            }
        } catch (InterruptedException e) {
            throw new AssertionError(e);
        }
        if (thrown[0] != null) {
            throw new AssertionError(thrown[0]);
        }
    }
}
