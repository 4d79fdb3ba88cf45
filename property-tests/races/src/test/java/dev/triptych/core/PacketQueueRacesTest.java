package dev.triptych.core;

import static dev.triptych.races.Race.explore;
import static dev.triptych.races.Race.together;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;

import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntConsumer;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** With segments of one slot and of two, so that each race is tried within a segment and across two. */
class PacketQueueRacesTest {
    @ParameterizedTest
    @ValueSource(ints = {1, 2})
    void racingAddersLoseNothing(int segmentSize) {
        explore(() -> {
            var queue = new PacketQueue(segmentSize, 1);
            queue.add(1);
            together(() -> queue.add(2), () -> queue.add(4));
            assertEquals(1, queue.poll());
            assertEquals(6, (int) queue.poll() + (int) queue.poll());
            assertNull(queue.poll());
        });
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2})
    void racingTakersEachGetAnItemOfTheirOwn(int segmentSize) {
        explore(() -> {
            var queue = new PacketQueue(segmentSize, 1);
            queue.add(1);
            queue.add(2);
            queue.add(4);
            var sum = new AtomicInteger();
            Action taker = () -> sum.addAndGet((int) queue.poll());
            together(taker, taker);
            assertEquals(3, sum.get());
            assertEquals(4, queue.poll());
        });
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2})
    void whoeverHasAddedFindsAnItem(int segmentSize) {
        explore(() -> {
            var queue = new PacketQueue(segmentSize, 1);
            var sum = new AtomicInteger();
            IntConsumer addAndTake = item -> {
                queue.add(item);
                sum.addAndGet((int) queue.poll());
            };
            together(() -> addAndTake.accept(1), () -> addAndTake.accept(2));
            assertEquals(3, sum.get());
        });
    }
}
