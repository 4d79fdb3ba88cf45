package dev.triptych.eap;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.triptych.core.AsyncLocal;
import dev.triptych.core.OperationCanceledException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class AsyncComponentTest {
    private static final class Component extends AsyncComponent {
        final EventSource<ResultEventArgs<String>> completed = new EventSource<>();
        final EventSource<ProgressChangedEventArgs> progress = new EventSource<>();

        AsyncCall<String> workAsync(Object userState) {
            AtomicReference<AsyncCall<String>> started = new AtomicReference<>();
            startCall(completed, userState, call -> {
                call.token().register(() -> call.failed(new OperationCanceledException(call.token())));
                started.set(call);
            });
            return started.get();
        }

        void misuseAsync(Object userState) {
            startCall(completed, userState, call -> {
                throw new IllegalArgumentException("misuse");
            });
        }
    }

    private final Component component = new Component();
    private final List<String> log = new ArrayList<>();

    @BeforeEach
    void subscribe() {
        component.progress.add(e -> log.add(e.userState() + " " + e.progressPercentage() + "%"));
        component.completed.add(e -> log.add(e.userState() + " " + (e.isCancelled() ? "canceled" : e.result())));
    }

    private static void drain(RecordingContext context) throws InterruptedException {
        while (!context.posted.isEmpty()) {
            context.runNext();
        }
    }

    @Test
    void overlappingCallsAreToldApartAndCanceledByTheirState() throws Exception {
        RecordingContext context = RecordingContext.install();
        AsyncCall<String> a = component.workAsync(1000);
        AsyncCall<String> b = component.workAsync(2000);

        a.reportProgress(component.progress, 50);
        component.cancelAsync(2000);
        b.succeeded("too late");
        a.succeeded("done");
        a.reportProgress(component.progress, 99);
        assertThat(component.isBusy()).as("until the events are raised").isTrue();
        drain(context);

        assertThat(log).containsExactly("1000 50%", "2000 canceled", "1000 done");
        assertThat(component.isBusy()).isFalse();
    }

    @Test
    void aStateInFlightIsRefusedAndIsFreeAgainInsideItsEvent() throws Exception {
        RecordingContext context = RecordingContext.install();
        component.workAsync("x").succeeded("first");
        assertThatThrownBy(() -> component.workAsync("x")).hasMessageContaining("in flight");
        component.completed.add(e -> log.add("again " + component.workAsync("x").userState()));

        context.runNext();

        assertThat(log).containsExactly("x first", "again x");
    }

    @Test
    void buffersAreStatesByIdentityHoweverTheyChange() {
        RecordingContext.install();
        ByteBuffer state = ByteBuffer.allocate(4);
        AsyncCall<String> call = component.workAsync(state);
        AsyncCall<String> lookAlike = component.workAsync(ByteBuffer.allocate(4));

        component.cancelAsync(state.putInt(7));

        assertThat(call.token().isCancellationRequested()).isTrue();
        assertThat(lookAlike.token().isCancellationRequested()).isFalse();
    }

    @Test
    void cancelWithNoStateStopsEveryCall() throws Exception {
        RecordingContext context = RecordingContext.install();
        Stream.of(null, null, "x").forEach(component::workAsync);

        component.cancelAsync();
        drain(context);

        assertThat(log).containsExactlyInAnyOrder("null canceled", "null canceled", "x canceled");
    }

    @Test
    void aStartThatThrowsLeavesNothing() {
        RecordingContext context = RecordingContext.install();

        assertThatThrownBy(() -> component.misuseAsync("x")).hasMessage("misuse");

        assertThat(component.isBusy()).isFalse();
        assertThat(context.calls).containsExactly("started", "completed");
    }

    @Test
    void eventsSeeTheLocalsOfTheCall() throws Exception {
        AsyncLocal<String> local = new AsyncLocal<>();
        BlockingQueue<String> seen = new LinkedBlockingQueue<>();
        component.progress.add(e -> seen.add(String.valueOf(local.get())));
        component.completed.add(e -> seen.add(String.valueOf(local.get())));
        local.set("caller");
        AsyncCall<String> call = component.workAsync(null);
        local.set("worker");

        call.reportProgress(component.progress, 1);
        call.succeeded("");

        assertThat(List.of(seen.take(), seen.take())).containsOnly("caller");
    }
}
