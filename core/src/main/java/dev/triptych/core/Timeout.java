package dev.triptych.core;

import dev.triptych.core.runtime.Nanos;
import java.time.Duration;

/** The timeout that never expires. */
public final class Timeout {
    /** Minus one millisecond, as in .NET. Every other negative duration is refused. */
    public static final Duration INFINITE = Nanos.INFINITE;

    private Timeout() {}
}
