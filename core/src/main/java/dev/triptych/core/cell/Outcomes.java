package dev.triptych.core.cell;

import dev.triptych.core.runtime.Sneaky;
import org.jspecify.annotations.Nullable;

/** Turns values into a cell's outcomes and back. Most values are their own outcome, so nothing is allocated. */
public final class Outcomes {
    /** The outcome of null, and of work with no result. */
    public static final Object NULL = new Boxed(null);

    private Outcomes() {}

    public static Object of(@Nullable Object value) {
        if (value == null) {
            return NULL;
        }
        return value instanceof Listener ? new Boxed(value) : value;
    }

    /** The value of an outcome that is not a {@link Failure}. */
    @SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals", "NullAway"})
    public static <T extends @Nullable Object> T value(Object outcome) {
        return (T) (outcome instanceof Boxed boxed ? boxed.value() : outcome);
    }

    /** The value of any outcome. For a failure, throws its first exception as it is. */
    @SuppressWarnings("TypeParameterUnusedInFormals")
    public static <T extends @Nullable Object> T valueOrThrow(Object outcome) {
        if (outcome instanceof Failure failure) {
            throw Sneaky.rethrow(failure.observe().get(0));
        }
        return value(outcome);
    }

    private record Boxed(@Nullable Object value) {}
}
