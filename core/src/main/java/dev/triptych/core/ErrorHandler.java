package dev.triptych.core;

/**
 * Receives exceptions that have no caller to go to: those of Begin callbacks, event handlers, posted work, pool jobs
 * and timers. There is one for the process. The default logs to the {@code System.Logger} named {@code dev.triptych}.
 *
 * <p><b>Thread:</b> called on the thread that caught the exception, so on several at once.
 */
@FunctionalInterface
public interface ErrorHandler {
    void handle(Throwable error) throws Exception;

    /** Makes {@code handler} the error handler. Closing the scope brings back the one before it. */
    static Scope install(ErrorHandler handler) {
        return Errors.install(handler);
    }

    /** Passes an exception to the error handler. Never throws. */
    static void report(Throwable error) {
        Errors.report(error);
    }
}
