package dev.triptych.tour.timeline;

import java.time.Instant;
import java.util.Objects;
import jdk.jfr.consumer.RecordedEvent;
import jdk.jfr.consumer.RecordedThread;

/**
 * One of the library's events.
 *
 * @param kind the name of its type, without {@code triptych.}
 * @param id the operation or the queued item, or 0
 * @param related the operation that a continuation follows, or the queue
 */
public record Step(
        String kind,
        Instant time,
        long threadId,
        String thread,
        long id,
        String label,
        String detail,
        long related,
        int queueLength,
        int stackDepth,
        String context,
        String file,
        int line) {

    static Step of(String kind, RecordedEvent event) {
        RecordedThread thread = event.getThread();
        long threadId = thread == null ? 0 : thread.getJavaThreadId();
        String name = thread == null ? null : thread.getJavaName();
        return new Step(
                kind,
                event.getStartTime(),
                threadId,
                name == null || name.isEmpty() ? "thread " + threadId : name,
                event.getLong("id"),
                text(event, "label"),
                text(event, "detail"),
                event.getLong("related"),
                event.getInt("queueLength"),
                event.getInt("stackDepth"),
                text(event, "context"),
                text(event, "file"),
                event.getInt("line"));
    }

    static String text(RecordedEvent event, String field) {
        return Objects.requireNonNullElse(event.getString(field), "");
    }

    Step named(String name) {
        return new Step(
                kind, time, threadId, thread, id, name, detail, related, queueLength, stackDepth, context, file, line);
    }
}
