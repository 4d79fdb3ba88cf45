package dev.triptych.adapters;

import dev.triptych.core.CancellationToken;
import dev.triptych.core.SynchronizationContext;
import dev.triptych.core.ThrowingConsumer;
import dev.triptych.core.ThrowingFunction;
import dev.triptych.core.runtime.Sneaky;
import dev.triptych.eap.AsyncCompletedEventArgs;
import dev.triptych.eap.Event;
import dev.triptych.eap.EventHandler;
import dev.triptych.io.TransferCanceledException;
import dev.triptych.tap.Task;
import dev.triptych.tap.TaskCanceledException;
import dev.triptych.tap.TaskCompletionSource;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;

/** One call of {@link EapInterop}. It is its own user state. */
final class EventCall<A extends AsyncCompletedEventArgs, T extends @Nullable Object> implements EventHandler<A> {
    private final TaskCompletionSource<T> source;
    private final Event<A> completed;
    private final ThrowingFunction<? super A, ? extends T> result;
    private final CancellationToken token;
    private final Subscription toToken = new Subscription();

    EventCall(
            Event<A> completed,
            ThrowingFunction<? super A, ? extends T> result,
            @Nullable SynchronizationContext raisedIn,
            CancellationToken token) {
        this.source = TaskCompletionSource.waitingOn(() -> raisedIn);
        this.completed = completed;
        this.result = Objects.requireNonNull(result, "result");
        this.token = token;
    }

    Task<T> start(ThrowingConsumer<Object> start, ThrowingConsumer<Object> cancel) {
        completed.add(this);
        try {
            start.accept(this);
        } catch (Throwable misuse) {
            completed.remove(this);
            throw Sneaky.rethrow(misuse);
        }
        if (!toToken.isEnded()) {
            toToken.hold(token.register(() -> cancel.accept(this))::unregister);
        }
        return source.task();
    }

    @Override
    public void handle(Object sender, A args) {
        if (args.userState() != this) {
            return;
        }
        completed.remove(this);
        toToken.close();
        Throwable error = args.error();
        if (error != null) {
            source.trySetException(error);
        } else if (args.isCancelled()) {
            cancel(args.cancellation());
        } else {
            try {
                source.trySetResult(result.apply(args));
            } catch (Throwable unreadable) {
                source.trySetThrown(unreadable);
            }
        }
    }

    /** The component canceled by a token of its own. If ours asked it to, the caller expects to see ours. */
    private void cancel(@Nullable CancellationException cause) {
        if (!token.isCancellationRequested()) {
            source.trySetThrown(cause != null ? cause : new TaskCanceledException(CancellationToken.NONE));
        } else if (cause instanceof TransferCanceledException transfer) {
            source.trySetThrown(new TransferCanceledException(token, transfer.bytesTransferred()));
        } else {
            source.trySetCanceled(token);
        }
    }
}
