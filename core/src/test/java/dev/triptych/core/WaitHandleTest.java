package dev.triptych.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;

class WaitHandleTest {
    private static final Duration LONG = Duration.ofMinutes(1);

    @Test
    void aManualEventReleasesItsWaitersEvenIfResetAtOnce() throws Exception {
        ManualResetEvent event = new ManualResetEvent(false);
        var first = Threads.start(() -> event.waitOne(LONG)).onceBlocked();
        var second = Threads.start(() -> event.waitOne(LONG)).onceBlocked();

        event.set();
        event.reset();

        assertThat(List.of(first.get(), second.get())).containsOnly(true);
        assertThat(event.waitOne(Duration.ofMillis(1))).isFalse();
    }

    @Test
    void anAutoEventReleasesOnlyTheOldestWaiter() throws Exception {
        AutoResetEvent event = new AutoResetEvent(false);
        var first = Threads.start(() -> event.waitOne(LONG)).onceBlocked();
        var second = Threads.start(() -> event.waitOne(LONG)).onceBlocked();

        event.set();
        assertThat(first.get()).isTrue();
        assertThat(second.outcome()).isNotDone();
        event.set();
        assertThat(second.get()).isTrue();
        assertThat(event.waitOne(Duration.ZERO)).isFalse();
    }

    @Test
    void waitAnyTakesTheLowestSignaledHandleAndNoOther() {
        List<AutoResetEvent> events =
                List.of(new AutoResetEvent(false), new AutoResetEvent(true), new AutoResetEvent(true));

        assertThat(WaitHandle.waitAny(events, LONG)).isEqualTo(1);
        assertThat(WaitHandle.waitAny(events, LONG)).isEqualTo(2);
        assertThat(WaitHandle.waitAny(events, Duration.ZERO)).isEqualTo(WaitHandle.WAIT_TIMEOUT);
    }

    @Test
    void waitAllConsumesNothingUntilAllAreSignaled() throws Exception {
        AutoResetEvent a = new AutoResetEvent(true);
        AutoResetEvent b = new AutoResetEvent(false);
        var both = Threads.start(() -> WaitHandle.waitAll(List.of(a, b), LONG)).onceBlocked();

        assertThat(a.waitOne(Duration.ZERO)).isTrue();
        b.set();
        a.set();

        assertThat(both.get()).isTrue();
        assertThat(WaitHandle.waitAny(List.of(a, b), Duration.ZERO)).isEqualTo(WaitHandle.WAIT_TIMEOUT);
    }

    @Test
    void anInterruptedWaitLeavesTheNextSignalForOthers() {
        AutoResetEvent event = new AutoResetEvent(false);
        Thread.currentThread().interrupt();

        assertThatThrownBy(event::waitOne).isInstanceOf(ThreadInterruptedException.class);
        assertThat(Thread.interrupted()).isTrue();
        event.set();
        assertThat(event.waitOne(Duration.ZERO)).isTrue();
    }
}
