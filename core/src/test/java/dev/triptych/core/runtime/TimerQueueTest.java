package dev.triptych.core.runtime;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class TimerQueueTest {
    @Test
    void timersComeOutByDueTimeAndThenInTheOrderTheyWereArmed() {
        var random = new SplittableRandom(7);
        var queue = new TimerQueue();
        List<Integer> fired = new ArrayList<>();
        List<TimerQueue.Entry> entries = IntStream.range(0, 200)
                .mapToObj(id -> new TimerQueue.Entry(() -> fired.add(id)))
                .toList();
        for (int round = 0; round < 50; round++) {
            Map<Integer, Long> armed = new LinkedHashMap<>();
            for (int move = 0; move < 10 * round; move++) {
                int id = random.nextInt(entries.size());
                long due = random.nextInt(4) == 0 ? Nanos.NEVER : random.nextInt(40);
                queue.set(entries.get(id), due, Nanos.NEVER);
                armed.remove(id);
                if (due != Nanos.NEVER) {
                    armed.put(id, due);
                }
            }
            assertThat(queue.size()).isEqualTo(armed.size());
            fired.clear();
            for (Runnable due = queue.pollDue(40); due != null; due = queue.pollDue(40)) {
                due.run();
            }
            assertThat(fired)
                    .isEqualTo(armed.keySet().stream()
                            .sorted(Comparator.comparing(armed::get))
                            .toList());
        }
    }
}
