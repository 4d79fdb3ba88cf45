package dev.triptych.adapters;

import dev.triptych.core.CancellationToken;
import dev.triptych.core.SynchronizationContext;
import dev.triptych.core.ThrowingConsumer;
import dev.triptych.core.ThrowingFunction;
import dev.triptych.core.cell.Cells;
import dev.triptych.core.cell.Failure;
import dev.triptych.core.runtime.Sneaky;
import dev.triptych.eap.AsyncCompletedEventArgs;
import dev.triptych.eap.Event;
import dev.triptych.eap.EventHandler;
import dev.triptych.eap.calls.Addressee;
import dev.triptych.io.TransferCanceledException;
import dev.triptych.tap.Task;
import dev.triptych.tap.TaskCanceledException;
import dev.triptych.tap.TaskCompletionSource;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One call of {@link EapInterop}. It is its own user state. */
final class EventCall<A extends AsyncCompletedEventArgs, T extends @Nullable Object> extends Addressee
        implements EventHandler<A>, Supplier<@Nullable Object> {
    private final Task<T> task = TaskCompletionSource.<T>waitingOn(this).task();
    private final Event<A> completed;
    private final ThrowingFunction<? super A, ? extends T> result;
    private final @Nullable SynchronizationContext raisedIn;
    private final CancellationToken token;
    private final @Nullable Subscription toToken;

    EventCall(
            Event<A> completed,
            ThrowingFunction<? super A, ? extends T> result,
            @Nullable SynchronizationContext raisedIn,
            CancellationToken token) {
        this.completed = completed;
        this.result = Objects.requireNonNull(result, "result");
        this.raisedIn = raisedIn;
        this.token = token;
        this.toToken = token.canBeCanceled() ? new Subscription() : null;
    }

    Task<T> start(ThrowingConsumer<Object> start, ThrowingConsumer<Object> cancel) {
        completed.add(this);
        try {
            start.accept(this);
        } catch (Throwable misuse) {
            completed.remove(this);
            throw Sneaky.rethrow(misuse);
        }
        if (toToken != null && !toToken.isEnded()) {
            toToken.hold(token.register(() -> cancel.accept(this))::unregister);
        }
        return task;
    }

    /** What the task waits for. */
    @Override
    public @Nullable Object get() {
        return raisedIn;
    }

    @Override
    public void handle(Object sender, A args) {
        if (args.userState() != this) {
            return;
        }
        completed.remove(this);
        if (toToken != null) {
            toToken.close();
        }
        Throwable error = args.error();
        if (error != null) {
            Cells.fail(task, Failure.fault(error));
        } else if (args.isCancelled()) {
            Cells.fail(task, Failure.cancellation(asSeenByCaller(args.cancellation())));
        } else {
            try {
                Cells.succeed(task, result.apply(args));
            } catch (Throwable unreadable) {
                Cells.fail(task, Failure.of(unreadable));
            }
        }
    }

    /** The component canceled by a token of its own. If ours asked it to, the caller expects to see ours. */
    private CancellationException asSeenByCaller(@Nullable CancellationException cause) {
        if (!token.isCancellationRequested()) {
            return cause != null ? cause : new TaskCanceledException(CancellationToken.NONE);
        }
        return cause instanceof TransferCanceledException transfer
                ? new TransferCanceledException(token, transfer.bytesTransferred())
                : new TaskCanceledException(token);
    }
}
