package dev.triptych.replay;

/** A mistake in the input, as opposed to an exception that a scenario provokes on purpose. */
final class ScriptException extends RuntimeException {
    private static final long serialVersionUID = 1;

    ScriptException(String message) {
        super(message);
    }
}
