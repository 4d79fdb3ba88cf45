package dev.triptych.core.runtime;

import org.jspecify.annotations.Nullable;

/** What becomes of a value that arrives after its wait has ended, and so has no other owner. */
public final class LateValues {
    private LateValues() {}

    public static void close(@Nullable Object late) throws Exception {
        if (late instanceof AutoCloseable resource) {
            resource.close();
        }
    }
}
