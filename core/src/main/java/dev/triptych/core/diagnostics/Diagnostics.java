package dev.triptych.core.diagnostics;

import dev.triptych.core.Scope;
import dev.triptych.core.recorder.CounterBean;
import dev.triptych.core.recorder.PendingWork;
import dev.triptych.core.recorder.Recorder;
import dev.triptych.core.recorder.Switchboard;
import dev.triptych.core.runtime.Trace;
import java.util.Objects;
import java.util.function.Supplier;

/**
 * Shows where asynchronous work waits, and which thread runs it. A JVM started with {@code -XX:StartFlightRecording}
 * records the library's events without any call to this class.
 *
 * <p><b>Thread:</b> callable from any thread. No method keeps an operation alive or changes its outcome.
 */
public final class Diagnostics {
    static {
        Trace.tracer(); // the system properties take effect first, and under no lock of the recorder's
    }

    private Diagnostics() {}

    /**
     * Describes starved pools, and each thread that is blocked on a task or in End, with what it waits for. While
     * {@linkplain #track tracking} or recording, it adds every pending operation with its age and origin, and each Begin
     * whose End was never called. The text is for people, and its form may change.
     */
    public static String dumpPendingWork() {
        return PendingWork.dump();
    }

    /**
     * Tracks the operations that begin from now until the scope is closed, as {@code -Dtriptych.track=true} does for a
     * whole run. Each then costs a walk of its caller's stack.
     */
    public static Scope track() {
        return Switchboard.track();
    }

    /**
     * Makes every flight recording from now on include the library's events, as {@code -Dtriptych.jfr=true} does.
     *
     * @throws IllegalStateException if the runtime lacks the module {@code jdk.jfr}
     */
    public static void joinFlightRecordings() {
        Switchboard.followFlightRecordings();
    }

    /** Puts a step with this text on the calling thread's lane of the timeline. Does nothing unless recording. */
    public static void mark(String label) {
        Objects.requireNonNull(label, "label");
        if (Trace.on && Trace.tracer() instanceof Recorder recorder) {
            recorder.mark(label);
        }
    }

    /**
     * Names a task, an {@code AsyncResult} or an {@code AsyncOperation} in the timeline and the dump, and returns it.
     * Does nothing unless its start was tracked or recorded.
     */
    public static <T> T name(T operation, String label) {
        Objects.requireNonNull(operation, "operation");
        Objects.requireNonNull(label, "label");
        if (Trace.on && Trace.tracer() instanceof Recorder recorder) {
            recorder.name(operation, label);
        }
        return operation;
    }

    /**
     * Shows counters as the JMX bean {@code dev.triptych:name=NAME}, with an attribute for each component of the record:
     * {@code publishCounters("db", PoolStatistics.class, pool::statistics)}. The bean keeps the supplier until the scope
     * is closed, and calls it on the threads of JMX.
     *
     * @throws IllegalArgumentException if the name is in use
     * @throws IllegalStateException if the runtime lacks the module {@code java.management}
     */
    public static <R extends Record> Scope publishCounters(String name, Class<R> type, Supplier<R> counters) {
        Objects.requireNonNull(counters, "counters");
        Switchboard.requireModule("java.management");
        return CounterBean.publish(name, type, counters);
    }
}
