package dev.triptych.core.runtime;

import org.jspecify.annotations.Nullable;

/** The library's log. */
public final class Log {
    private Log() {}

    public static void warn(String message) {
        log(System.Logger.Level.WARNING, message, null);
    }

    public static void error(String message, Throwable error) {
        log(System.Logger.Level.ERROR, message, error);
    }

    /** Never throws, since its callers are the last resort. */
    private static void log(System.Logger.Level level, String message, @Nullable Throwable error) {
        try {
            System.getLogger("dev.triptych").log(level, message, error);
        } catch (Throwable brokenLogger) {
            System.err.println(
                    error == null ? message : message + " " + error.getClass().getName());
        }
    }
}
