package dev.triptych.core.recorder;

import java.util.HashSet;
import java.util.Set;
import jdk.jfr.Category;
import jdk.jfr.Event;
import jdk.jfr.FlightRecorder;
import jdk.jfr.FlightRecorderListener;
import jdk.jfr.Label;
import jdk.jfr.Name;
import jdk.jfr.Period;
import jdk.jfr.Recording;
import jdk.jfr.RecordingState;
import jdk.jfr.StackTrace;

/** Keeps the hooks on while any flight recording runs, and ends each chunk of it with the dump of pending work. */
final class FlightRecordings implements FlightRecorderListener {
    /** Guarded by this. */
    private final Set<Recording> running = new HashSet<>();

    private FlightRecordings() {}

    /** It does not start JFR, which takes half a second. */
    static void follow() {
        FlightRecorder.addListener(new FlightRecordings());
    }

    @Override
    public void recorderInitialized(FlightRecorder recorder) {
        // Now, or the first step of each kind would be delayed by its registration.
        for (Step.Kind kind : Step.Kind.values()) {
            FlightRecorder.register(StepEvent.of(kind).getClass());
        }
        recorder.getRecordings().forEach(this::recordingStateChanged);
        FlightRecorder.addPeriodicEvent(PendingWorkEvent.class, () -> {
            PendingWorkEvent event = new PendingWorkEvent();
            event.dump = PendingWork.dump();
            event.commit();
        });
    }

    @Override
    public synchronized void recordingStateChanged(Recording recording) {
        running.add(recording);
        running.removeIf(each -> each.getState() != RecordingState.RUNNING);
        Switchboard.setRecording(!running.isEmpty());
    }

    @Name("triptych.PendingWork")
    @Label("Pending Work")
    @Category("Triptych")
    @Period("endChunk")
    @StackTrace(false)
    static final class PendingWorkEvent extends Event {
        @Label("Dump")
        String dump = "";
    }
}
