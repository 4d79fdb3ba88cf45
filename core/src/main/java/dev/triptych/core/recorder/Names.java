package dev.triptych.core.recorder;

import dev.triptych.core.CompletionPacket;
import dev.triptych.core.cell.Failure;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Words for the things that the recorder meets. They hold no data of the program's but numbers and packet keys. */
final class Names {
    private static final int MAX_LENGTH = 100;

    private Names() {}

    /** The text of a context, queue or scheduler, which may come from users' code and so may fail. */
    static String of(@Nullable Object thing) {
        if (thing == null) {
            return "";
        }
        try {
            String text = thing.toString();
            return text.length() > MAX_LENGTH ? text.substring(0, MAX_LENGTH) + "..." : text;
        } catch (RuntimeException broken) {
            return thing.getClass().getName();
        }
    }

    /** For an operation whose start was not seen, or that the library began on its own behalf. */
    static String ofType(Object operation) {
        Class<?> type = operation.getClass();
        return (type.isAnonymousClass() ? Objects.requireNonNull(type.getSuperclass()) : type).getSimpleName();
    }

    static String ofOutcome(Object outcome) {
        if (outcome instanceof Failure failure) {
            return failure.isCancellation() ? "canceled" : "failed with " + ofType(failure.peek());
        }
        return outcome instanceof Integer || outcome instanceof Long || outcome instanceof Boolean
                ? "result " + outcome
                : "";
    }

    static String ofItem(Object item) {
        if (!(item instanceof CompletionPacket packet)) {
            return "a job";
        }
        String key = packet.key() instanceof String || packet.key() instanceof Integer ? " " + of(packet.key()) : "";
        return (packet.error() == null ? "packet" : "failed packet") + key;
    }
}
