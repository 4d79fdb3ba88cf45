package dev.triptych.core;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Tells work that its result is no longer wanted. Only the {@link CancellationTokenSource} can cancel it.
 *
 * <p><b>Thread:</b> callable from any thread.
 */
public final class CancellationToken {
    /** The token that is never canceled. */
    public static final CancellationToken NONE = new CancellationToken(null);

    private final @Nullable CancellationCallbacks callbacks;

    CancellationToken(@Nullable CancellationCallbacks callbacks) {
        this.callbacks = callbacks;
    }

    public boolean isCancellationRequested() {
        return callbacks != null && callbacks.isCanceled();
    }

    public boolean canBeCanceled() {
        return callbacks != null;
    }

    /** Throws {@link OperationCanceledException} if this token is canceled. */
    public void throwIfCancellationRequested() {
        if (isCancellationRequested()) {
            throw new OperationCanceledException(this);
        }
    }

    /**
     * Runs {@code callback} when this token is canceled, with the caller's {@link AsyncLocal} values.
     *
     * <p><b>Thread:</b> it runs on the thread that cancels, newest callback first, and what it throws goes to that
     * caller. If the token is canceled already, it runs before this returns, and what it throws comes out here.
     */
    public CancellationTokenRegistration register(Action callback) {
        return register(callback, ExecutionContext.capture());
    }

    /** Like {@link #register(Action)}, but captures no {@link AsyncLocal} values. */
    public CancellationTokenRegistration unsafeRegister(Action callback) {
        return register(callback, null);
    }

    private CancellationTokenRegistration register(Action callback, @Nullable ExecutionContext context) {
        Objects.requireNonNull(callback, "callback");
        return callbacks == null ? CancellationCallbacks.NOT_REGISTERED : callbacks.add(callback, context);
    }

    @Override
    public String toString() {
        if (callbacks == null) {
            return "CancellationToken.NONE";
        }
        return isCancellationRequested() ? "CancellationToken[canceled]" : "CancellationToken[not canceled]";
    }
}
