package dev.triptych.tour.timeline;

import dev.triptych.tour.files.FileException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.PriorityQueue;
import jdk.jfr.consumer.RecordedEvent;
import jdk.jfr.consumer.RecordingFile;

/** Reads the library's events from a flight recording of any length, and keeps a bounded number from one end. */
public final class RecordingReader {
    public static final int MAX_STEPS = 100_000;

    /** A size, a type and a time. */
    private static final int MIN_EVENT_BYTES = 8;

    /** Some damage makes JFR's parser spin inside one call. A sound event takes microseconds, and a chunk's tables seconds. */
    private static final Duration PATIENCE = Duration.ofSeconds(20);

    private static final String PREFIX = "triptych.";

    private final Watchdog watchdog = new Watchdog(PATIENCE);
    private final boolean keepLast;
    private final Map<Long, String> names = new HashMap<>();
    private final List<String> notices = new ArrayList<>();

    /** A file is not in order of time. The step to drop next is at the head. */
    private final PriorityQueue<Numbered> kept;

    private long total;
    private String pendingWork = "";
    private Instant pendingAt = Instant.MIN;

    private RecordingReader(boolean keepLast) {
        this.keepLast = keepLast;
        this.kept = new PriorityQueue<>(keepLast ? Numbered.IN_ORDER : Numbered.IN_ORDER.reversed());
    }

    public static Timeline read(Path file, boolean keepLast) throws FileException {
        requireContent(file);
        RecordingReader reader = new RecordingReader(keepLast);
        if (!reader.watchdog.run(() -> reader.readEvents(file))) {
            throw new FileException(file + " is damaged: reading it makes no progress. Make the recording again.");
        }
        if (reader.total == 0 && !reader.pendingWork.isEmpty()) {
            throw new FileException(file + " has no steps, because nothing moved while it was made. To see what was"
                    + " waiting, pass it to jfr print --events triptych.PendingWork.");
        }
        if (reader.total == 0) {
            throw new FileException(file + " has no events of Triptych. Start the program with"
                    + " -XX:StartFlightRecording, or with -Dtriptych.jfr=true if the recording starts later.");
        }
        return reader.timeline();
    }

    private static void requireContent(Path file) throws FileException {
        if (Files.exists(file) && !Files.isRegularFile(file)) {
            throw new FileException("cannot read " + file + ": it is a folder or a device. Name a .jfr file.");
        }
        int first;
        try (InputStream in = Files.newInputStream(file)) {
            first = in.read();
        } catch (IOException e) {
            throw FileException.cannot("read", file, e);
        }
        if (first < 0) {
            throw new FileException(
                    file + " is empty. A recording is written when its program exits, or by jcmd PID JFR.dump.");
        }
    }

    private void readEvents(Path file) throws FileException {
        try (RecordingFile events = new RecordingFile(file)) {
            long room = Files.size(file) / MIN_EVENT_BYTES;
            while (events.hasMoreEvents()) {
                if (room-- == 0) {
                    throw new IOException("A damaged length has led the parser back to an earlier event.");
                }
                take(events.readEvent());
                watchdog.noteProgress();
            }
        } catch (IOException | RuntimeException | InternalError damage) { // JFR's parser throws all three
            if (total == 0) {
                FileException failure = new FileException(file + " is not a whole flight recording. Name a file that"
                        + " -XX:StartFlightRecording or jcmd PID JFR.dump has finished writing.");
                failure.initCause(damage);
                throw failure;
            }
            notices.add("The recording is cut short or damaged. These are the steps before the damage.");
        }
    }

    private void take(RecordedEvent event) {
        String type = event.getEventType().getName();
        if (type.equals(PREFIX + "PendingWork")) {
            if (event.getStartTime().isAfter(pendingAt)) {
                pendingAt = event.getStartTime();
                pendingWork = Step.text(event, "dump");
            }
        } else if (type.equals(PREFIX + "Named")) {
            names.put(event.getLong("id"), Step.text(event, "label"));
        } else if (type.startsWith(PREFIX) && event.hasField("stackDepth")) {
            kept.add(new Numbered(total++, Step.of(type.substring(PREFIX.length()), event)));
            if (kept.size() > MAX_STEPS) {
                kept.remove();
            }
        }
    }

    private Timeline timeline() {
        if (total > MAX_STEPS) {
            notices.add(String.format(
                    Locale.ROOT,
                    "The run was cut: these are the %s %,d of its %,d steps. For its other end, use view %s --last.",
                    keepLast ? "last" : "first",
                    MAX_STEPS,
                    total,
                    keepLast ? "without" : "with"));
        }
        List<Step> steps = kept.stream()
                .sorted(Numbered.IN_ORDER)
                .map(Numbered::step)
                .map(step -> step.named(names.getOrDefault(step.id(), step.label())))
                .toList();
        return new Timeline(steps, List.copyOf(notices), pendingWork);
    }

    /** The position in the file orders two steps of one thread that share a tick of the clock. */
    private record Numbered(long position, Step step) {
        static final Comparator<Numbered> IN_ORDER =
                Comparator.comparing((Numbered each) -> each.step.time()).thenComparingLong(Numbered::position);
    }
}
