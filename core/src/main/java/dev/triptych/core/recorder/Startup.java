package dev.triptych.core.recorder;

import dev.triptych.core.PoolStatistics;
import dev.triptych.core.ThreadPool;
import dev.triptych.core.runtime.Trace;
import java.util.Properties;

/** Switches on what the system properties ask for. {@link Trace} calls this by name, before the first hook. */
public final class Startup {
    private Startup() {}

    /** It must not initialize a class that has hooks, since that class may be waiting for this call. */
    public static void apply(Properties properties) {
        boolean track = Boolean.parseBoolean(properties.getProperty("triptych.track"));
        if (track) {
            Switchboard.track();
        }
        String jfr = properties.getProperty("triptych.jfr");
        if (jfr == null ? Switchboard.hasModule("jdk.jfr") : Boolean.parseBoolean(jfr)) {
            Switchboard.followFlightRecordings();
        }
        if (Boolean.parseBoolean(properties.getProperty("triptych.jmx"))) {
            Switchboard.requireModule("java.management");
            CounterBean.publish(
                    "pool", PoolStatistics.class, () -> ThreadPool.shared().statistics());
            CounterBean.publish("pending", Pending.class, () -> new Pending(PendingWork.dump()));
        }
    }

    /** The dump, as the one attribute of a bean. */
    public record Pending(String dump) {}
}
