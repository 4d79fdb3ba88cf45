package dev.triptych.core;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayDeque;
import java.util.Queue;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

class PacketQueueTest {
    @Test
    void itBehavesAsAPlainQueueAcrossSegments() {
        var random = new SplittableRandom(3);
        var queue = new PacketQueue(3, 0);
        Queue<Object> model = new ArrayDeque<>();
        for (int step = 0; step < 2000; step++) {
            if (random.nextBoolean()) {
                queue.add(step);
                model.add(step);
            } else {
                assertThat(queue.poll()).isEqualTo(model.poll());
            }
            assertThat(queue.size()).isEqualTo(model.size());
            assertThat(queue.isEmpty()).isEqualTo(model.isEmpty());
        }
    }
}
