package dev.triptych.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.Executors;
import java.util.concurrent.LinkedBlockingQueue;
import org.junit.jupiter.api.Test;

class ExecutionContextTest {
    private final AsyncLocal<String> a = new AsyncLocal<>();
    private final AsyncLocal<String> b = new AsyncLocal<>();

    @Test
    void aSnapshotKeepsItsValuesAndTheThreadGetsItsOwnBackEvenAfterAThrow() {
        a.set("a1");
        b.set("b1");
        ExecutionContext snapshot = ExecutionContext.capture();
        a.set(null);

        assertThatThrownBy(() -> ExecutionContext.run(snapshot, () -> {
                    SynchronizationContext.setSynchronizationContext(SynchronizationContext.oneAtATime());
                    b.set(b.get() + "!");
                    throw new IOException(a.get() + b.get());
                }))
                .isInstanceOf(IOException.class)
                .hasMessage("a1b1!");
        assertThat(a.get()).isNull();
        assertThat(b.get()).isEqualTo("b1");
        assertThat(SynchronizationContext.current()).isNull();
    }

    @Test
    void valuesFlowToThePoolUnlessFlowIsSuppressed() throws Exception {
        BlockingQueue<String> seen = new LinkedBlockingQueue<>();
        a.set("request");

        Scope suppressed = ExecutionContext.suppressFlow();
        ThreadPool.queueUserWorkItem(() -> seen.add("suppressed: " + a.get()));
        suppressed.close();
        assertThat(seen.take()).isEqualTo("suppressed: null");

        ThreadPool.queueUserWorkItem(() -> seen.add("flowed: " + a.get()));
        assertThat(seen.take()).isEqualTo("flowed: request");
    }

    @Test
    void suppressionMustEndOnItsOwnThread() {
        Scope suppressed = ExecutionContext.suppressFlow();

        assertThatThrownBy(() ->
                        Threads.start(Executors.callable(suppressed::close)).get())
                .hasCauseInstanceOf(IllegalStateException.class);
        assertThat(ExecutionContext.isFlowSuppressed()).isTrue();
    }
}
