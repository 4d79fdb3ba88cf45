package dev.triptych.core.cell;

import java.util.List;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletionException;
import org.jspecify.annotations.Nullable;

/**
 * The outcome of work that faulted or was canceled. A cell that only passes a failure on shares this object, so a
 * fault is observed, or reported as unobserved, once for a whole chain.
 */
public final class Failure {
    private final List<Throwable> errors;
    private final boolean canceled;

    // Guarded by this.
    private boolean observed;
    private UnobservedFaults.@Nullable Report report;

    private Failure(List<Throwable> errors, boolean canceled) {
        this.errors = errors;
        this.canceled = canceled;
    }

    public static Failure fault(Throwable error) {
        return fault(List.of(Objects.requireNonNull(error, "error")));
    }

    public static Failure fault(List<? extends Throwable> errors) {
        if (errors.isEmpty()) {
            throw new IllegalArgumentException("A fault needs a cause. Pass at least one exception.");
        }
        return new Failure(List.copyOf(errors), false);
    }

    public static Failure cancellation(CancellationException cause) {
        return new Failure(List.of(cause), true);
    }

    /** A cancellation if the exception says so, and otherwise a fault. */
    public static Failure of(Throwable error) {
        return error instanceof CancellationException canceled ? cancellation(canceled) : fault(error);
    }

    /** The exception that a {@link CompletionException} stands for. Any other stands for itself. */
    public static Throwable unwrapped(Throwable error) {
        return error instanceof CompletionException && error.getCause() != null ? error.getCause() : error;
    }

    public boolean isCancellation() {
        return canceled;
    }

    /** The first exception, without counting as a look at it. */
    public Throwable peek() {
        return errors.get(0);
    }

    /** The exceptions, for which the caller is now responsible. */
    public synchronized List<Throwable> observe() {
        observed = true;
        if (report != null) {
            report.withdraw();
            report = null;
        }
        return errors;
    }

    synchronized void reportUnlessObserved() {
        if (!canceled && !observed && report == null) {
            report = UnobservedFaults.reportWhenCollected(this, errors);
        }
    }
}
