package dev.triptych.core;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.concurrent.Executor;
import org.junit.jupiter.api.Test;

class ExecutorContextTest {
    private record Named(String name) implements Executor {
        @Override
        public void execute(Runnable job) {}
    }

    @Test
    void aNewContextReplacesOnlyThatOfTheSameExecutor() {
        Thread here = Thread.currentThread();
        try (ExecutorContext mine =
                        SynchronizationContext.of(new Named("a"), () -> here.equals(Thread.currentThread()));
                ExecutorContext other = SynchronizationContext.of(new Named("b"), () -> false)) {
            assertThat(SynchronizationContext.current()).isSameAs(mine);
            assertThat(other).hasToString("the context of Named[name=b]");

            SynchronizationContext.of(new Named("a"), () -> false).close();

            assertThat(SynchronizationContext.current()).isNull();
        }
    }

    @Test
    void aContextThatDoesNotSayIsNobodysThread() {
        SynchronizationContext plain = new SynchronizationContext() {
            @Override
            public void post(Action action) {}
        };
        assertThat(plain.isOnItsThread()).isFalse();
    }
}
