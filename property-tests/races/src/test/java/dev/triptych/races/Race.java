package dev.triptych.races;

import java.util.ArrayList;
import java.util.List;
import org.jetbrains.lincheck.Lincheck;

/** Runs a scenario under Lincheck, which tries a different interleaving of its threads each time. */
final class Race {
    private static final int INTERLEAVINGS = Integer.getInteger("interleavings", 200);

    private Race() {}

    static void explore(Runnable scenario) {
        Lincheck.runConcurrentTest(INTERLEAVINGS, scenario);
    }

    /** Runs each on a thread of its own, waits for all, and fails if one threw. */
    static void together(Runnable... racers) {
        List<Thread> threads = new ArrayList<>();
        Throwable[] thrown = new Throwable[1];
        for (Runnable racer : racers) {
            Thread thread = new Thread(() -> {
                try {
                    racer.run();
                } catch (RuntimeException | AssertionError e) {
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
