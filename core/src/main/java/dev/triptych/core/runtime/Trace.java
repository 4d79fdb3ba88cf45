package dev.triptych.core.runtime;

import java.util.Properties;
import org.jspecify.annotations.Nullable;

/**
 * The switch in front of every diagnostic hook, each of which reads {@code if (Trace.on) Trace.tracer().something()}.
 * While it is off, that read is the whole cost, and no class of the recorder, of JFR or of JMX is loaded.
 */
public final class Trace {
    /** Plain, so a thread may see a change late, and then records a little more or less. */
    @SuppressWarnings("NonFinalStaticField")
    public static boolean on;

    private static volatile Tracer tracer = new Tracer();

    /** The recorder stands above this package, which therefore knows it only by name. */
    private static final String STARTUP = "dev.triptych.core.recorder.Startup";

    static {
        if (hasFlightRecorderThread()
                || Boolean.getBoolean("triptych.jfr")
                || Boolean.getBoolean("triptych.track")
                || Boolean.getBoolean("triptych.jmx")) {
            try {
                Class.forName(STARTUP).getMethod("apply", Properties.class).invoke(null, System.getProperties());
            } catch (ReflectiveOperationException | LinkageError e) {
                Log.error("Diagnostics could not start, and the program runs without them.", e);
            }
        }
    }

    private Trace() {}

    /** Asking JFR would load its classes. */
    private static boolean hasFlightRecorderThread() {
        for (Thread thread : AllThreads.list()) {
            if (thread.getName().startsWith("JFR ")) {
                return true;
            }
        }
        return false;
    }

    public static Tracer tracer() {
        return tracer;
    }

    /** Turns the hooks on, or with null off. */
    public static void set(@Nullable Tracer next) {
        tracer = next == null ? new Tracer() : next;
        on = next != null;
    }
}
