package dev.triptych.io;

import dev.triptych.core.CancellationToken;
import dev.triptych.core.CancellationTokenRegistration;
import dev.triptych.core.ITimer;
import dev.triptych.core.OperationCanceledException;
import dev.triptych.core.Timeout;
import dev.triptych.core.runtime.Chain;
import dev.triptych.io.driver.Request;
import java.net.SocketAddress;
import java.net.SocketTimeoutException;
import java.time.Duration;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One started operation. Its lane's lock guards its fields until it is finished; then the thread that finished it, or
 * the loop's queue, carries them to {@link #run}, which tells the caller.
 */
abstract class LaneOperation<T extends @Nullable Object> extends Chain.Link<LaneOperation<?>> implements Runnable {
    final Request.Kind kind;

    /** Bytes read or written so far. */
    long moved;

    private final Lane lane;
    private final CancellationToken token;
    private final Completion<? super T> completion;
    private @Nullable CancellationTokenRegistration registration;
    private @Nullable ITimer timer;
    private volatile @Nullable Duration expiredAfter;
    private @Nullable T value;
    private @Nullable Throwable error;

    LaneOperation(Request.Kind kind, Lane lane, CancellationToken token, Completion<? super T> completion) {
        this.kind = kind;
        this.lane = lane;
        this.token = Objects.requireNonNull(token, "token");
        this.completion = Objects.requireNonNull(completion, "completion");
    }

    /** An operation of one system call and no result. */
    static Operation<@Nullable Void> command(Request.Kind kind, @Nullable SocketAddress address, Lane lane) {
        return (token, completion) -> new LaneOperation<@Nullable Void>(kind, lane, token, completion) {
            @Override
            boolean prepare(Request request) {
                request.prepare(kind, null, address, Request.NO_POSITION);
                return true;
            }

            @Override
            boolean absorb(Request request) {
                return true;
            }
        }.start();
    }

    /** Describes the next system call. Returns false instead if the operation is finished without one. */
    abstract boolean prepare(Request request);

    /** Takes in a system call that did not fail. Returns false if the operation needs another. */
    abstract boolean absorb(Request request);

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

    final boolean isPartWritten() {
        return kind == Request.Kind.WRITE && moved > 0;
    }

    /** What to fail with if the token is canceled or the time is up. */
    final @Nullable Exception reasonToStop() {
        if (token.isCancellationRequested()) {
            boolean transfers = kind == Request.Kind.READ || kind == Request.Kind.WRITE;
            return transfers ? new TransferCanceledException(token, moved) : new OperationCanceledException(token);
        }
        if (expiredAfter == null) {
            return null;
        }
        SocketTimeoutException timeout =
                new SocketTimeoutException("The " + kind.name().toLowerCase(Locale.ROOT) + " on the " + lane.handle
                        + " did not complete within " + expiredAfter + ".");
        timeout.bytesTransferred = (int) Math.min(moved, Integer.MAX_VALUE);
        return timeout;
    }

    /** Only an operation that has to wait pays for a registration and a timer. */
    final void armStops() {
        Handle.Limit limit = lane.handle.limitOf(kind);
        if (limit != null) {
            timer = limit.clock().unsafeCreateTimer(() -> {
                expiredAfter = limit.timeout();
                lane.stop(this);
            });
            timer.change(limit.timeout(), Timeout.INFINITE);
        }
        if (token.canBeCanceled()) {
            registration = token.unsafeRegister(() -> lane.stop(this));
        }
    }

    final void disarmStops() {
        if (timer != null) {
            timer.close();
        }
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
        if (isPartWritten()) {
            lane.mend();
        }
        completion.failed(error);
    }
}
