package dev.triptych.tour;

import dev.triptych.core.diagnostics.Diagnostics;
import java.nio.file.Path;
import java.util.concurrent.FutureTask;
import jdk.jfr.Recording;

/** Flight recordings of a user's program. */
final class Recordings {
    private Recordings() {}

    /** The program runs on a thread of its own, whose short stack is quick to record. */
    static Path of(Path file, String thread, Runnable program) throws Exception {
        Diagnostics.joinFlightRecordings();
        try (Recording recording = new Recording()) {
            recording.start();
            FutureTask<Void> done = new FutureTask<>(program, null);
            new Thread(done, thread).start();
            done.get();
            recording.stop();
            recording.dump(file);
        }
        return file;
    }

    static Path ofMarks(Path file, int count) throws Exception {
        return of(file, "marker", () -> {
            for (int number = 1; number <= count; number++) {
                Diagnostics.mark("mark " + number);
            }
        });
    }
}
