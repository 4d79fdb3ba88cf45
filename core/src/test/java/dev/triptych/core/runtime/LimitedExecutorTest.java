package dev.triptych.core.runtime;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.junit.jupiter.api.Test;

class LimitedExecutorTest {
    private final Deque<Runnable> started = new ArrayDeque<>();
    private final LimitedExecutor executor = new LimitedExecutor(started::add, 2);

    @Test
    void anExclusiveJobRunsAloneAndNobodyOvertakesIt() {
        List<String> order = new ArrayList<>();
        executor.execute(() -> order.add("first"));
        executor.executeExclusively(() -> order.add("alone " + executor.isHeldByCurrentThread()));
        executor.execute(() -> order.add("third"));
        executor.execute(() -> order.add("fourth"));
        executor.execute(() -> order.add("fifth"));

        List<Integer> admitted = new ArrayList<>();
        while (!started.isEmpty()) {
            admitted.add(started.size());
            started.remove().run();
        }

        assertThat(order).containsExactly("first", "alone true", "third", "fourth", "fifth");
        assertThat(admitted).containsExactly(1, 1, 2, 2, 1);
        assertThat(executor.isHeldByCurrentThread()).isFalse();
    }

    @Test
    void aLimitOfZeroIsRefused() {
        assertThatThrownBy(() -> new LimitedExecutor(started::add, 0)).hasMessageContaining("Pass 1 or more");
    }
}
