package dev.triptych.tap;

import dev.triptych.core.AggregateException;
import dev.triptych.core.CancellationToken;
import dev.triptych.core.OperationCanceledException;
import dev.triptych.core.cell.Failure;

/** A task was canceled by the library rather than by an exception from its body. */
public class TaskCanceledException extends OperationCanceledException {
    private static final long serialVersionUID = 1;

    public TaskCanceledException(CancellationToken token) {
        super("The task was canceled.", token);
    }

    static Failure outcome(CancellationToken token) {
        return Failure.cancellation(new TaskCanceledException(token));
    }

    /** How a cancellation appears inside an {@link AggregateException}. */
    static TaskCanceledException standingFor(Throwable cause) {
        if (cause instanceof TaskCanceledException itself) {
            return itself;
        }
        TaskCanceledException wrapper = new TaskCanceledException(
                cause instanceof OperationCanceledException canceled
                        ? canceled.cancellationToken()
                        : CancellationToken.NONE);
        wrapper.initCause(cause);
        return wrapper;
    }
}
