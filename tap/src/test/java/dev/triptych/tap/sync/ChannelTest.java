package dev.triptych.tap.sync;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.triptych.core.CancellationToken;
import dev.triptych.core.CancellationTokenSource;
import dev.triptych.tap.Task;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ChannelTest {
    private final Channel<Integer> channel = Channel.createBounded(1);
    private final ChannelReader<Integer> reader = channel.reader();
    private final ChannelWriter<Integer> writer = channel.writer();
    private final CancellationTokenSource cancellation = new CancellationTokenSource();

    @Test
    void aFullChannelHoldsWritersBackInOrderAndACanceledWriteAddsNothing() {
        writer.writeAsync(1);
        writer.writeAsync(2, cancellation.token());
        Task<Void> third = writer.writeAsync(3);
        Task<Boolean> room = writer.waitToWriteAsync();
        assertThat(writer.tryWrite(4)).isFalse();

        cancellation.cancel();
        assertThat(reader.tryRead()).isEqualTo(1);
        assertThat(List.of(third.isCompleted(), room.isCompleted())).containsExactly(true, false);

        assertThat(reader.readAsync().join()).isEqualTo(3);
        assertThat(room.join()).isTrue();
    }

    @Test
    void readersDrainACompletedChannelAndThenGetItsError() {
        IOException error = new IOException();
        writer.tryWrite(1);
        Task<Void> refused = writer.writeAsync(2);

        writer.complete(error);

        assertThatThrownBy(refused::join).isInstanceOf(ChannelClosedException.class);
        assertThat(reader.completion().isCompleted()).isFalse();
        assertThat(reader.waitToReadAsync().join()).isTrue();
        assertThat(reader.readAsync().join()).isEqualTo(1);
        assertThatThrownBy(reader.readAsync()::join)
                .isInstanceOf(ChannelClosedException.class)
                .cause()
                .isSameAs(error);
        assertThatThrownBy(reader.waitToReadAsync()::join).isSameAs(error);
        assertThatThrownBy(reader.completion()::join).isSameAs(error);
        assertThat(writer.tryComplete(null)).isFalse();
    }

    @Test
    void completingEndsTheWaitsOfAnEmptyChannel() {
        Task<Boolean> item = reader.waitToReadAsync();

        writer.complete();

        assertThat(List.of(item.join(), writer.waitToWriteAsync().join(), writer.tryWrite(1)))
                .containsOnly(false);
        assertThat(reader.completion().isCompletedSuccessfully()).isTrue();
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 8})
    void cancelsThatRaceOnBothSidesLoseAndDoubleNoItem(int capacity) {
        int count = 5000;
        Channel<Integer> racing = Channel.createBounded(capacity);
        Task<Void> producer = Task.run(() -> {
            for (int next = 0; next < count; ) {
                int item = next;
                next += cancelAtOnce(token -> racing.writer().writeAsync(item, token), next % 2 == 0)
                                .isCanceled()
                        ? 0
                        : 1;
            }
        });

        List<Integer> received = new ArrayList<>();
        while (received.size() < count) {
            Task<Integer> read = cancelAtOnce(racing.reader()::readAsync, capacity > 0 || received.size() % 2 == 1);
            if (!read.isCanceled()) {
                received.add(read.join());
            }
        }

        producer.join();
        assertThat(received).isEqualTo(IntStream.range(0, count).boxed().toList());
    }

    private static <T> Task<T> cancelAtOnce(Function<CancellationToken, Task<T>> start, boolean really) {
        CancellationTokenSource once = new CancellationTokenSource();
        Task<T> task = start.apply(once.token());
        if (really) {
            once.cancel();
        }
        return Task.whenAny(task).join();
    }
}
