package dev.triptych.adapters;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.triptych.apm.BeginMethod;
import dev.triptych.core.CancellationToken;
import dev.triptych.core.CancellationTokenSource;
import dev.triptych.core.OperationCanceledException;
import dev.triptych.core.SynchronizationContext;
import dev.triptych.core.ThrowingConsumer;
import dev.triptych.eap.EventSource;
import dev.triptych.eap.ResultEventArgs;
import dev.triptych.tap.Task;
import dev.triptych.tap.TaskCompletionSource;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** A task goes out through other patterns and comes back. Between them, the routes use each of the six adapters. */
class SixDirectionsTest {
    enum Route {
        TAP_APM_TAP,
        TAP_EAP_TAP,
        TAP_APM_EAP_TAP,
        TAP_EAP_APM_TAP
    }

    private final TaskCompletionSource<String> source = new TaskCompletionSource<>();
    private final CancellationTokenSource cancellation = new CancellationTokenSource();
    private CancellationToken reached;

    private Task<String> work(CancellationToken token) {
        reached = token;
        return source.task();
    }

    private BeginMethod asBegin(CancellationToken token) {
        return (callback, state) -> TaskToAsyncResult.begin(work(token), callback, state);
    }

    private Task<String> through(Route route) {
        CancellationToken token = cancellation.token();
        EventAdapter<String, String> events = route == Route.TAP_APM_EAP_TAP
                ? ApmInterop.toEvents((argument, itsToken) -> asBegin(itsToken), TaskToAsyncResult::end)
                : TapInterop.toEvents((argument, itsToken) -> work(itsToken));
        ThrowingConsumer<Object> start = state -> events.runAsync("", state);
        return switch (route) {
            case TAP_APM_TAP -> ApmInterop.fromAsync(asBegin(token), TaskToAsyncResult::end);
            case TAP_EAP_TAP, TAP_APM_EAP_TAP -> EapInterop.fromEvent(events, events.completed(), start, token);
            case TAP_EAP_APM_TAP ->
                ApmInterop.fromAsync(
                        (callback, state) ->
                                EapInterop.begin(events, events.completed(), start, callback, state, token),
                        EapInterop::end);
        };
    }

    @ParameterizedTest
    @EnumSource
    void aValueSurvivesWhetherEarlyOrLate(Route route) {
        Task<String> late = through(route);
        source.setResult("value");

        assertThat(Task.whenAll(late, through(route)).join()).containsExactly("value", "value");
    }

    @ParameterizedTest
    @EnumSource
    void anExceptionKeepsItsIdentity(Route route) {
        IOException error = new IOException();
        Task<String> task = through(route);

        source.setException(error);

        assertThatThrownBy(task::join).isSameAs(error);
    }

    @ParameterizedTest
    @EnumSource
    void aCancelReachesTheWorkAndComesBackWithTheCallersToken(Route route) {
        Task<String> task = through(route);
        reached.register(() -> source.setCanceled(reached));

        cancellation.cancel();

        assertThatThrownBy(task::join)
                .isInstanceOfSatisfying(
                        OperationCanceledException.class,
                        e -> assertThat(e.cancellationToken()).isSameAs(cancellation.token()));
        assertThat(task.isCanceled()).isTrue();
    }

    @ParameterizedTest
    @EnumSource
    void aResultThatBeatsTheCancelWins(Route route) {
        Task<String> task = through(route);

        cancellation.cancel();
        source.setResult("anyway");

        assertThat(task.join()).isEqualTo("anyway");
    }

    @ParameterizedTest
    @EnumSource(names = "TAP_APM_TAP", mode = EnumSource.Mode.EXCLUDE)
    void blockingTheContextThatMustRaiseTheEventIsNamed(Route route) {
        assertThatThrownBy(() -> SynchronizationContext.oneAtATime()
                        .send(() -> through(route).join()))
                .hasMessageContaining("Deadlock");
    }

    @Test
    void aMillionOverlappingCallsOfOneEventEachGetTheirOwnResult() {
        EventSource<ResultEventArgs<Integer>> event = new EventSource<>();
        List<Object> states = new ArrayList<>();
        List<Task<Integer>> calls = Stream.generate(() -> EapInterop.fromEvent(event, states::add))
                .limit(1_000_000)
                .toList();
        assertThat(event.hasHandlers()).isTrue();

        for (int i = states.size() - 1; i >= 0; i--) {
            event.raise(this, new ResultEventArgs<>(i, null, false, states.get(i)));
        }

        assertThat(IntStream.range(0, calls.size()).filter(i -> calls.get(i).join() != i))
                .isEmpty();
        assertThat(event.hasHandlers()).isFalse();
    }

    @Test
    void anotherEventWithTheCallsStateIsIgnored() {
        EventSource<ResultEventArgs<String>> event = new EventSource<>();
        AtomicReference<Object> ours = new AtomicReference<>();
        Task<String> task = EapInterop.fromEvent(event, ours::set);

        new EventSource<ResultEventArgs<String>>().raise(this, new ResultEventArgs<>("inner", null, false, ours.get()));

        assertThat(task.isCompleted()).isFalse();
    }

    @Test
    void anEventOfAnotherCallIsIgnoredAndTheHandlerIsAlwaysRemoved() {
        EventSource<ResultEventArgs<String>> event = new EventSource<>();
        AtomicReference<Object> ours = new AtomicReference<>();
        Task<String> task = EapInterop.fromEvent(event, ours::set);
        assertThatThrownBy(() -> EapInterop.fromEvent(event, state -> {
                    throw new IOException("misuse");
                }))
                .hasMessage("misuse");

        event.raise(this, new ResultEventArgs<>("theirs", null, false, "other state"));
        event.raise(this, new ResultEventArgs<>("ours", null, false, ours.get()));

        assertThat(task.join()).isEqualTo("ours");
        assertThat(event.hasHandlers()).isFalse();
    }

    @Test
    void aTasksProgressBecomesEventsBeforeItsCompletion() {
        List<Integer> reports = new ArrayList<>();
        EventAdapter<Integer, Integer> counter = TapInterop.toEventsWithProgress((limit, progress, token) -> Task.run(
                        () -> IntStream.rangeClosed(1, limit).forEach(progress::report))
                .map(done -> limit));
        counter.progressChanged().add(e -> reports.add(e.progressPercentage()));

        EapInterop.fromEvent(counter.completed(), state -> counter.runAsync(100, state))
                .join();

        assertThat(reports).isSorted().hasSize(100);
    }
}
