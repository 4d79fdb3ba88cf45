package dev.triptych.core;

/** Something was used after it was closed. */
public class ObjectDisposedException extends IllegalStateException {
    private static final long serialVersionUID = 1;

    public ObjectDisposedException(String message) {
        super(message);
    }
}
