package dev.triptych.eap;

/** The result of a failed operation was read. The cause is the operation's error. */
public final class TargetInvocationException extends RuntimeException {
    private static final long serialVersionUID = 1;

    public TargetInvocationException(Throwable cause) {
        super("The operation failed, so it has no result. Check error() before reading it: " + cause, cause);
    }
}
