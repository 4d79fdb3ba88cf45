package dev.triptych.core.runtime;

import java.time.Duration;
import java.util.concurrent.TimeUnit;

/** Spans of time as nanoseconds, where the largest value means "never". */
public final class Nanos {
    public static final long NEVER = Long.MAX_VALUE;

    /** .NET's spelling of an infinite span. */
    public static final Duration INFINITE = Duration.ofMillis(-1);

    private Nanos() {}

    /** Converts a timeout or delay. Spans too long for a {@code long} (292 years) count as infinite. */
    public static long of(Duration span) {
        if (!span.isNegative()) {
            return TimeUnit.NANOSECONDS.convert(span);
        }
        if (span.equals(INFINITE)) {
            return NEVER;
        }
        throw new IllegalArgumentException(
                "The duration " + span + " is negative. Pass zero or more, or Timeout.INFINITE for no limit.");
    }

    /** The sum of two non-negative values, or {@link #NEVER} if it does not fit. */
    public static long add(long a, long b) {
        long sum = a + b;
        return sum < 0 ? NEVER : sum;
    }
}
