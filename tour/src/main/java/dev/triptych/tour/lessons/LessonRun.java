package dev.triptych.tour.lessons;

import dev.triptych.core.diagnostics.Diagnostics;
import dev.triptych.tour.timeline.RecordingReader;
import dev.triptych.tour.timeline.Step;
import dev.triptych.tour.timeline.Timeline;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeoutException;
import jdk.jfr.Recording;

/** What was recorded while a lesson ran. */
public record LessonRun(Timeline timeline) {
    private static final String FIX_BEGINS = "The fix begins";

    public static LessonRun of(Lesson lesson) throws Exception {
        Diagnostics.joinFlightRecordings();
        Path file = Files.createTempFile("triptych-lesson", ".jfr");
        try (Recording recording = new Recording()) {
            recording.start();
            lesson.run();
            awaitLastSteps();
            Diagnostics.mark(FIX_BEGINS);
            lesson.fix();
            awaitLastSteps();
            recording.stop();
            recording.dump(file);
            return new LessonRun(RecordingReader.read(file, false));
        } finally {
            Files.deleteIfExists(file);
        }
    }

    /** A thread can see a task complete a moment before the thread that completed it has recorded that. */
    private static void awaitLastSteps() throws InterruptedException, TimeoutException {
        Actors.waitUntil(() -> !Diagnostics.dumpPendingWork().contains("Pending operations"));
    }

    public List<Step> problem() {
        return timeline.steps().stream()
                .takeWhile(step -> !step.label().equals(FIX_BEGINS))
                .toList();
    }

    public List<Step> fix() {
        return timeline.steps().stream().skip(problem().size() + 1L).toList();
    }
}
