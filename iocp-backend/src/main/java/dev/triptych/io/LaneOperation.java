package dev.triptych.io;

import dev.triptych.core.CancellationToken;
import dev.triptych.core.CancellationTokenRegistration;
import dev.triptych.core.OperationCanceledException;
import dev.triptych.core.runtime.Chain;
import dev.triptych.io.driver.Request;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One started operation. Its lane's lock guards its fields until it is finished; then the thread that finished it, or
 * the loop's queue, carries them to {@link #run}, which tells the caller.
 */
abstract class LaneOperation<T extends @Nullable Object> extends Chain.Link<LaneOperation<?>> implements Runnable {
    final CancellationToken token;
    private final Lane lane;
    private final Completion<? super T> completion;
    private @Nullable CancellationTokenRegistration registration;
    private @Nullable T value;
    private @Nullable Throwable error;

    LaneOperation(Lane lane, CancellationToken token, Completion<? super T> completion) {
        this.lane = lane;
        this.token = Objects.requireNonNull(token, "token");
        this.completion = Objects.requireNonNull(completion, "completion");
    }

    /** Describes the next system call. Returns false instead if the operation is finished without one. */
    abstract boolean prepare(Request request);

    /** Takes in a system call that did not fail. Returns false if the operation needs another. */
    abstract boolean absorb(Request request);

    /** Whether some bytes have moved, and others have not. */
    boolean isPartDone() {
        return false;
    }

    OperationCanceledException cancellation() {
        return new OperationCanceledException(token);
    }

    final void start() {
        lane.start(this);
    }

    final void succeed(T value) {
        this.value = value;
    }

    final void fail(Throwable error) {
        this.error = error;
    }

    final @Nullable Throwable error() {
        return error;
    }

    final void listenForCancel() {
        if (token.canBeCanceled()) {
            registration = token.unsafeRegister(() -> lane.cancel(this));
        }
    }

    final void stopListeningForCancel() {
        if (registration != null) {
            registration.unregister();
        }
    }

    @Override
    @SuppressWarnings("NullAway") // the value is null only where T allows it
    public final void run() {
        if (error == null) {
            completion.succeeded(value);
            return;
        }
        if (isPartDone()) {
            lane.mend();
        }
        completion.failed(error);
    }
}
