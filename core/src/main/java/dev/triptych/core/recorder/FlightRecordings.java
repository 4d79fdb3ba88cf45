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

/** Keeps the hooks on while any flight recording runs, and begins and ends each chunk of it with the dump of pending work. */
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
            FlightRecorder.register(StepEvents.of(kind).getClass());
        }
        recorder.getRecordings().forEach(this::recordingStateChanged);
        FlightRecorder.addPeriodicEvent(PendingWorkEvent.class, () -> {
            PendingWorkEvent event = new PendingWorkEvent();
            event.dump = PendingWork.dump();
            event.commit();
        });
    }

    @Override
    public void recordingStateChanged(Recording recording) {
        // Asking takes JFR's lock, under which JFR may call here. So it comes before this object's.
        note(recording, recording.getState() == RecordingState.RUNNING);
    }

    private synchronized void note(Recording recording, boolean runs) {
        if (runs) {
            running.add(recording);
        } else {
            running.remove(recording);
        }
        Switchboard.setRecording(!running.isEmpty());
    }

    /**
     * JDK 17 forgets the last chunk's pooled strings only when a thread that wrote in that chunk writes again, and until
     * then other threads' strings are lost. Writing this at both ends of a chunk makes the rotating thread that one.
     */
    @Name("triptych.PendingWork")
    @Label("Pending Work")
    @Category("Triptych")
    @Period("everyChunk")
    @StackTrace(false)
    static final class PendingWorkEvent extends Event {
        @Label("Dump")
        String dump = "";
    }
}
