package dev.triptych.core;

import dev.triptych.core.runtime.Log;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicReference;

/** Holds the process's {@link ErrorHandler}. */
final class Errors {
    private static final AtomicReference<ErrorHandler> HANDLER =
            new AtomicReference<>(error -> Log.error("A callback threw, and has no caller to throw to.", error));

    private Errors() {}

    static Scope install(ErrorHandler handler) {
        ErrorHandler previous = HANDLER.getAndSet(Objects.requireNonNull(handler, "handler"));
        return () -> HANDLER.compareAndSet(handler, previous);
    }

    static void report(Throwable error) {
        try {
            Objects.requireNonNull(HANDLER.get()).handle(error);
        } catch (Throwable second) {
            Log.error("The error handler could not handle this.", error);
            Log.error("The error handler threw.", second);
        }
    }
}
