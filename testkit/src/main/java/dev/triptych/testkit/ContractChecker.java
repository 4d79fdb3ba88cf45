package dev.triptych.testkit;

import dev.triptych.apm.BeginMethod;
import dev.triptych.apm.EndMethod;
import dev.triptych.core.CancellationToken;
import dev.triptych.core.CancellationTokenSource;
import dev.triptych.core.IProgress;
import dev.triptych.core.ThrowingConsumer;
import dev.triptych.core.ThrowingFunction;
import dev.triptych.eap.AsyncCompletedEventArgs;
import dev.triptych.eap.Event;
import dev.triptych.eap.EventSource;
import dev.triptych.eap.ProgressChangedEventArgs;
import dev.triptych.tap.Task;
import java.time.Duration;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Checks that your own Begin/End pair, component or task-returning method keeps its pattern's rules. Call it from any
 * test. Each check makes a few calls, and throws an {@link AssertionError} that says in plain words what was broken. An
 * operation may fail, since that is a way of completing.
 *
 * <p><b>Thread:</b> immutable. A check blocks, and makes its calls on the calling thread.
 */
public final class ContractChecker {
    private final Duration patience;

    /** A checker that waits five seconds for what must happen. */
    public ContractChecker() {
        this(Duration.ofSeconds(5));
    }

    /** A checker that waits this long for what must happen. */
    public ContractChecker(Duration patience) {
        this.patience = Objects.requireNonNull(patience, "patience");
    }

    /** Checks an operation that completes by itself: one callback, a steady flag, its state, its handle and its End. */
    public void checkBeginEnd(BeginMethod begin, EndMethod<?> end) {
        Findings.of("Begin/End", patience, findings -> new BeginEndCheck(findings, end).run(begin, () -> {}));
    }

    /** Checks an operation that does not complete until its token is canceled. */
    public void checkBeginEndCancels(ThrowingFunction<CancellationToken, BeginMethod> begin, EndMethod<?> end) {
        Findings.of("Begin/End", patience, findings -> {
            CancellationTokenSource cancellation = new CancellationTokenSource();
            new BeginEndCheck(findings.afterCancel(), end).run(begin.apply(cancellation.token()), cancellation::cancel);
        });
    }

    /**
     * Checks a call that completes by itself: one event, with its user state, in the context of its caller.
     *
     * @param start starts a call with the user state that it is given
     */
    public void checkEvents(Event<? extends AsyncCompletedEventArgs> completed, ThrowingConsumer<Object> start) {
        checkEvents(completed, new EventSource<>(), start);
    }

    /** Also checks that progress carries the user state, and never follows the completion. */
    public void checkEvents(
            Event<? extends AsyncCompletedEventArgs> completed,
            Event<? extends ProgressChangedEventArgs> progress,
            ThrowingConsumer<Object> start) {
        Findings.of(
                "event-based",
                patience,
                findings -> new EventsCheck(findings).run(completed, progress, start, state -> {}));
    }

    /** Checks a call that does not complete until it is canceled by its user state. */
    public void checkEventsCancel(
            Event<? extends AsyncCompletedEventArgs> completed,
            ThrowingConsumer<Object> start,
            ThrowingConsumer<Object> cancel) {
        Findings.of(
                "event-based",
                patience,
                findings -> new EventsCheck(findings.afterCancel()).run(completed, new EventSource<>(), start, cancel));
    }

    /** Checks a method whose task completes by itself: it is started, and reports no progress after its end. */
    public <P extends @Nullable Object> void checkTask(
            ThrowingFunction<IProgress<P>, ? extends @Nullable Task<?>> method) {
        Findings.of("task-based", patience, findings -> new TaskCheck(findings).completes(method));
    }

    /** Checks a method whose task does not complete until its token is canceled, both before and after the call. */
    public void checkTaskCancels(ThrowingFunction<CancellationToken, ? extends @Nullable Task<?>> method) {
        Findings.of("task-based", patience, findings -> new TaskCheck(findings.afterCancel()).cancels(method));
    }
}
