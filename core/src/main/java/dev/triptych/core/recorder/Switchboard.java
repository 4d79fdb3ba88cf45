package dev.triptych.core.recorder;

import dev.triptych.core.Scope;
import dev.triptych.core.runtime.Trace;
import java.util.concurrent.atomic.AtomicBoolean;

/** Keeps the hooks on while anything needs them: a flight recording, or tracking. */
public final class Switchboard {
    private static final AtomicBoolean FOLLOWING = new AtomicBoolean();

    // Written under the class's lock.
    private static int trackers;
    private static volatile boolean recording;

    private Switchboard() {}

    public static Scope track() {
        AtomicBoolean closed = new AtomicBoolean();
        addTrackers(1);
        return () -> addTrackers(closed.getAndSet(true) ? 0 : -1);
    }

    public static void followFlightRecordings() {
        requireModule("jdk.jfr");
        if (!FOLLOWING.getAndSet(true)) {
            FlightRecordings.follow();
        }
    }

    /** The JDK's modules for diagnostics are optional, so call this before touching a class that uses one. */
    public static void requireModule(String name) {
        if (!hasModule(name)) {
            throw new IllegalStateException("This Java runtime lacks the module " + name + ". Start it with"
                    + " --add-modules " + name + ", or link that module into its image.");
        }
    }

    static boolean hasModule(String name) {
        return ModuleLayer.boot().findModule(name).isPresent();
    }

    static synchronized void setRecording(boolean now) {
        recording = now;
        update();
    }

    private static synchronized void addTrackers(int count) {
        trackers += count;
        update();
    }

    /** A recorder is never reused, because it has missed what happened while the hooks were off. */
    private static void update() {
        boolean needed = recording || trackers > 0;
        if (needed != Trace.on) {
            Trace.set(needed ? new Recorder(Switchboard::emit) : null);
        }
    }

    private static void emit(Step step) {
        if (recording) {
            StepEvents.emit(step);
        }
    }
}
