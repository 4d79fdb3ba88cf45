package dev.triptych.testkit;

import dev.triptych.core.ExecutionContext;
import dev.triptych.core.ManualResetEvent;
import dev.triptych.core.SynchronizationContext;
import dev.triptych.core.ThrowingConsumer;
import dev.triptych.eap.AsyncCompletedEventArgs;
import dev.triptych.eap.Event;
import dev.triptych.eap.ProgressChangedEventArgs;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/** One watched call of a component, made in a context that runs one event at a time. */
final class EventsCheck {
    private final Findings findings;
    private final SynchronizationContext context = SynchronizationContext.oneAtATime();
    private final CallState state = new CallState();
    private final ManualResetEvent ended = new ManualResetEvent(false);
    private final AtomicInteger completions = new AtomicInteger();

    /** Tells this call's events from those of earlier rounds, and from ones that have lost their state. */
    private static final class CallState {}

    EventsCheck(Findings findings) {
        this.findings = findings;
    }

    void run(
            Event<? extends AsyncCompletedEventArgs> completed,
            Event<? extends ProgressChangedEventArgs> progress,
            ThrowingConsumer<Object> start,
            ThrowingConsumer<Object> afterStart) {
        ThrowingConsumer<AsyncCompletedEventArgs> onCompleted = this::onCompleted;
        ThrowingConsumer<ProgressChangedEventArgs> onProgress = this::onProgress;
        completed.add(onCompleted);
        progress.add(onProgress);
        findings.finallyDo(() -> {
            completed.remove(onCompleted);
            progress.remove(onProgress);
        });
        ExecutionContext.run(null, () -> {
            SynchronizationContext.setSynchronizationContext(context);
            start.accept(state);
            afterStart.accept(state);
        });
        findings.requireEnd(ended.waitOne(findings.patience()), "The completion event never fired");
    }

    private void onCompleted(AsyncCompletedEventArgs args) {
        if (isOurs(args.userState(), "completion")) {
            findings.require(completions.incrementAndGet() == 1, "The completion event fired more than once.");
            findings.requireCanceledIfAsked(args.isCancelled());
            ended.set();
        }
    }

    private void onProgress(ProgressChangedEventArgs args) {
        if (isOurs(args.userState(), "progress")) {
            findings.require(completions.get() == 0, "Progress was reported after the completion.");
        }
    }

    private boolean isOurs(@Nullable Object userState, String event) {
        if (userState instanceof CallState && userState != state) {
            return false;
        }
        findings.require(
                userState == state, "The state was lost: the " + event + " event's userState is not that of its call.");
        findings.require(
                context.isOnItsThread(),
                "The " + event + " event was not raised in its caller's context. Post it through an AsyncOperation.");
        return true;
    }
}
