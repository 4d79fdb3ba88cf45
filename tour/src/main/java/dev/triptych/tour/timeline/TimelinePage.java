package dev.triptych.tour.timeline;

import com.google.gson.Gson;
import dev.triptych.tour.files.TargetFile;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;

/** Writes a timeline as one HTML file that needs nothing else. */
public final class TimelinePage {
    /** Every text is stored once, and a step refers to it by its index. */
    private final Map<String, Integer> texts = new LinkedHashMap<>();

    private TimelinePage() {}

    /** The notes are paragraphs to read before stepping, such as a lesson's question. */
    public static void write(TargetFile target, String title, List<String> notes, Timeline timeline, Sources sources)
            throws IOException {
        // Gson escapes < and >, so no text can end the script element that holds it.
        String data = new Gson().toJson(new TimelinePage().data(title, notes, timeline, sources));
        target.write(resource("timeline.html")
                .replace("/*STYLE*/", resource("timeline.css"))
                .replace("/*SCRIPT*/", resource("model.js") + resource("diagram.js") + resource("page.js"))
                .replace("/*DATA*/", data));
    }

    private Map<String, Object> data(String title, List<String> notes, Timeline timeline, Sources sources) {
        Instant start = timeline.steps().get(0).time();
        List<long[]> rows =
                timeline.steps().stream().map(step -> row(step, start)).toList();
        Map<String, List<String>> files = timeline.steps().stream()
                .map(Step::file)
                .distinct()
                .collect(Collectors.toMap(file -> file, sources::linesOf));
        return Map.of(
                "title", title,
                "notes", notes,
                "notices", timeline.notices(),
                "pendingWork", timeline.pendingWork(),
                "texts", texts.keySet(),
                "rows", rows,
                "sources", files);
    }

    /** In the order that {@code model.js} reads. */
    private long[] row(Step step, Instant start) {
        return new long[] {
            text(step.kind()),
            Duration.between(start, step.time()).toNanos() / 1000,
            step.threadId(),
            text(step.thread()),
            step.id(),
            text(step.label()),
            text(step.detail()),
            step.related(),
            step.queueLength(),
            step.stackDepth(),
            text(step.context()),
            text(step.file()),
            step.line()
        };
    }

    private int text(String text) {
        return texts.computeIfAbsent(text, first -> texts.size());
    }

    private static String resource(String name) throws IOException {
        try (InputStream in = Objects.requireNonNull(TimelinePage.class.getResourceAsStream(name), name)) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        }
    }
}
