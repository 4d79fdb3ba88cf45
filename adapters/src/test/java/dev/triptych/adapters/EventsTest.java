package dev.triptych.adapters;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.triptych.core.CancellationTokenSource;
import dev.triptych.eap.EventSource;
import dev.triptych.tap.Task;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class EventsTest {
    private final EventSource<Integer> source = new EventSource<>();
    private final Events<Integer> events = Events.of(source);

    private void raise(int... values) {
        IntStream.of(values).forEach(value -> source.raise(this, value));
    }

    @AfterEach
    void theListenerIsAlwaysRemoved() {
        assertThat(source.hasHandlers()).isFalse();
    }

    @Test
    void anEventThatItsTriggerRaisesAtOnceIsNotMissed() {
        assertThat(events.filter(value -> value > 1).after(() -> raise(1, 2, 3)).join())
                .isEqualTo(2);
    }

    @Test
    void aCancelOrAFailingTriggerEndsTheWait() {
        CancellationTokenSource cancellation = new CancellationTokenSource();
        Task<Integer> next = events.next(cancellation.token());

        cancellation.cancel();

        assertThat(next.isCanceled()).isTrue();
        assertThatThrownBy(events.after(() -> Integer.valueOf("x"))::join).isInstanceOf(NumberFormatException.class);
    }

    @Test
    void aFeedKeepsOrderAndEndsWhenClosed() {
        Feed<Integer> feed = events.toChannel(2);

        raise(1, 2);
        feed.close();
        raise(3);

        assertThat(Arrays.asList(
                        feed.reader().tryRead(),
                        feed.reader().tryRead(),
                        feed.reader().waitToReadAsync().join()))
                .containsExactly(1, 2, false);
    }

    @Test
    void anEventThatDoesNotFitIsNotDroppedInSilence() {
        Feed<Integer> feed = events.toChannel(1);

        raise(1, 2);

        assertThat(feed.reader().tryRead()).isEqualTo(1);
        assertThatThrownBy(feed.reader().waitToReadAsync()::join).hasMessageContaining("more room");
    }
}
