package dev.triptych.races;

import dev.triptych.core.Action;
import java.util.ArrayList;
import java.util.List;
import net.bytebuddy.agent.ByteBuddyAgent;
import org.jetbrains.lincheck.Lincheck;
import org.jetbrains.lincheck.jvm.agent.InstrumentationMode;
import org.jetbrains.lincheck.jvm.agent.LincheckInstrumentation;

/** Runs a scenario under Lincheck, which tries a different interleaving of its threads each time. */
public final class Race {
    private static final int INTERLEAVINGS = 50 * Integer.getInteger("effort", 1);

    // Left to itself, Lincheck rewrites every class again for each scenario, which takes longer than exploring it.
    static {
        LincheckInstrumentation.INSTANCE.attachJavaAgentStatically(ByteBuddyAgent.install());
        LincheckInstrumentation.INSTANCE.appendBootstrapJarToClassLoaderSearch();
        LincheckInstrumentation.INSTANCE.install(InstrumentationMode.MODEL_CHECKING);
    }

    private Race() {}

    public static void explore(Runnable scenario) {
        Lincheck.runConcurrentTest(INTERLEAVINGS, scenario);
    }

    /** Runs each on a thread of its own, waits for all, and fails if one threw. */
    public static void together(Action... racers) {
        List<Runnable> joins = new ArrayList<>();
        for (Action racer : racers) {
            joins.add(start(racer));
        }
        for (Runnable join : joins) {
            join.run();
        }
    }

    /**
     * Starts one racer, and returns the wait for it. A race that begins deep inside a scenario takes fewer switches to
     * find if its rival is started there.
     */
    public static Runnable start(Action racer) {
        Throwable[] thrown = new Throwable[1];
        Thread thread = new Thread(() -> {
            try {
                racer.run();
            } catch (Exception | AssertionError e) {
                thrown[0] = e;
            }
        });
        thread.start();
        return () -> {
            try {
                thread.join();
            } catch (InterruptedException e) {
                throw new AssertionError(e);
            }
            if (thrown[0] != null) {
                throw new AssertionError(thrown[0]);
            }
        };
    }
}
