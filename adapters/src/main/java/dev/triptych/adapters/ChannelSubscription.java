package dev.triptych.adapters;

import dev.triptych.core.CancellationTokenSource;
import dev.triptych.core.ErrorHandler;
import dev.triptych.core.runtime.Trampoline;
import dev.triptych.tap.Task;
import dev.triptych.tap.TaskContinuationOptions;
import dev.triptych.tap.TaskScheduler;
import dev.triptych.tap.sync.ChannelReader;
import java.util.Objects;
import java.util.concurrent.Flow;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/**
 * One subscriber of {@link FlowInterop#toPublisher}. The trampoline keeps signals from overlapping or nesting, and
 * publishes the plain fields.
 */
final class ChannelSubscription<T> implements Flow.Subscription {
    private final ChannelReader<T> reader;
    private final Trampoline signals = new Trampoline(this::signal);
    private final AtomicLong demand = new AtomicLong();
    private final CancellationTokenSource stop = new CancellationTokenSource();

    /** Null once the subscription has ended. */
    private volatile Flow.@Nullable Subscriber<? super T> subscriber;

    private volatile @Nullable Throwable misuse;
    private @Nullable Task<Boolean> readable;
    private boolean greeted;

    ChannelSubscription(ChannelReader<T> reader, Flow.Subscriber<? super T> subscriber) {
        this.reader = reader;
        this.subscriber = subscriber;
    }

    void start() {
        signals.request();
    }

    @Override
    public void request(long count) {
        if (count <= 0) {
            misuse = new IllegalArgumentException(
                    "Rule 3.9 forbids a non-positive subscription request. Ask for 1 or more, not " + count + ".");
        } else {
            demand.accumulateAndGet(count, (owed, more) -> owed + more < 0 ? Long.MAX_VALUE : owed + more);
        }
        signals.request();
    }

    @Override
    public void cancel() {
        subscriber = null;
        stop.cancel();
    }

    private void signal() {
        try {
            if (!greeted) {
                greeted = true;
                Objects.requireNonNull(subscriber).onSubscribe(this);
            }
            signalWhatIsDue();
        } catch (Throwable error) {
            cancel();
            ErrorHandler.report(error);
        }
    }

    private void signalWhatIsDue() {
        for (var target = subscriber; target != null; target = subscriber) {
            Throwable error = misuse;
            T item = error == null && demand.get() > 0 ? reader.tryRead() : null;
            if (item != null) {
                demand.decrementAndGet();
                target.onNext(item);
            } else if (error != null) {
                cancel();
                target.onError(error);
            } else if (!learnWhatFollows(target)) {
                return;
            }
        }
    }

    /** Returns whether it is worth looking for an item again now. */
    private boolean learnWhatFollows(Flow.Subscriber<? super T> target) {
        if (readable == null) {
            readable = reader.waitToReadAsync(stop.token());
            if (!readable.isCompleted()) {
                readable.continueWithVoid(
                        done -> signals.request(),
                        TaskScheduler.defaultScheduler(),
                        TaskContinuationOptions.EXECUTE_SYNCHRONOUSLY);
            }
        }
        Task<Boolean> answer = readable;
        if (!answer.isCompleted() || subscriber == null) {
            return false;
        }
        readable = null;
        if (answer.isCompletedSuccessfully() && answer.join()) {
            return demand.get() > 0;
        }
        cancel();
        try {
            answer.join();
        } catch (Throwable error) {
            target.onError(error);
            return false;
        }
        target.onComplete();
        return false;
    }
}
