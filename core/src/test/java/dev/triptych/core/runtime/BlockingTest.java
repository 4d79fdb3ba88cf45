package dev.triptych.core.runtime;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class BlockingTest {
    private final List<String> calls = new ArrayList<>();
    private final Duty duty = new Duty() {
        @Override
        public void handOver() {
            calls.add("hand over");
        }

        @Override
        public void resume() {
            calls.add("resume");
        }
    };

    @Test
    void dutiesAreHandedOverOnlyForARealWait() throws Exception {
        ThreadState.current().assume(duty);
        try {
            assertThat(Blocking.until(() -> true, 1)).isTrue();
            assertThat(Blocking.until(() -> false, 0)).isFalse();
            assertThat(calls).isEmpty();

            assertThat(Blocking.until(() -> false, 1)).isFalse();
            assertThat(Blocking.call(() -> calls.add("call"))).isTrue();
        } finally {
            ThreadState.current().drop(duty);
        }
        Blocking.call(() -> "");

        assertThat(calls).containsExactly("hand over", "resume", "hand over", "call", "resume");
    }

    @Test
    void anEndlessWaitChecksForDeadlockAgainAndATimedOneNever() {
        assertThat(Blocking.until(() -> false, 1, () -> calls.add("check"))).isFalse();
        assertThat(calls).isEmpty();

        assertThat(Blocking.until(() -> calls.size() == 2, Nanos.NEVER, () -> calls.add("check")))
                .isTrue();
    }

    @Test
    void anInterruptIsPutAsideForACallAndThenPutBack() {
        Thread.currentThread().interrupt();
        assertThat(Interrupts.suspended(() -> Thread.currentThread().isInterrupted()))
                .isFalse();
        assertThat(Blocking.until(() -> false, Nanos.NEVER, () -> {})).isFalse();
        assertThat(Thread.interrupted()).isTrue();

        Interrupts.suspended(() -> "");
        assertThat(Thread.interrupted()).isFalse();
    }
}
