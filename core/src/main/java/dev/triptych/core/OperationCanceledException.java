package dev.triptych.core;

import java.util.Objects;
import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;

/** An operation stopped because its token was canceled. */
public class OperationCanceledException extends CancellationException {
    private static final long serialVersionUID = 1;

    private final transient @Nullable CancellationToken token;

    public OperationCanceledException() {
        this(CancellationToken.NONE);
    }

    public OperationCanceledException(CancellationToken token) {
        this("The operation was canceled.", token);
    }

    public OperationCanceledException(String message, CancellationToken token) {
        super(message);
        this.token = Objects.requireNonNull(token, "token");
    }

    /** The token that caused it, or {@link CancellationToken#NONE} if that is not known. */
    public CancellationToken cancellationToken() {
        return token == null ? CancellationToken.NONE : token;
    }
}
