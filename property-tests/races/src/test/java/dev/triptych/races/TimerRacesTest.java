package dev.triptych.races;

import static dev.triptych.races.Race.explore;
import static dev.triptych.races.Race.together;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.triptych.core.CancellationToken;
import dev.triptych.core.CancellationTokenSource;
import dev.triptych.core.ITimer;
import dev.triptych.core.ManualTimeProvider;
import dev.triptych.core.TimeProvider;
import dev.triptych.core.Timeout;
import dev.triptych.tap.Task;
import dev.triptych.tap.TaskCompletionSource;
import dev.triptych.tap.sync.SemaphoreSlim;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import org.junit.jupiter.api.Test;

/** Mostly on the manual clock, which shares its timers and their queue with the real one. */
class TimerRacesTest {
    private static final Duration SECOND = Duration.ofSeconds(1);

    @Test
    void aTimerThatIsClosedAsItIsChangedStaysClosed() {
        explore(() -> {
            var clock = new ManualTimeProvider();
            ITimer timer = clock.unsafeCreateTimer(() -> {});
            together(() -> timer.change(SECOND, SECOND), timer::close);
            assertEquals(0, clock.activeTimers());
        });
    }

    @Test
    void aLongRealTimerThatIsClosedAsItIsSetStaysClosed() {
        explore(() -> {
            ITimer timer = TimeProvider.system().unsafeCreateTimer(() -> {});
            Internals.silenceWatch(timer, "SWEEPER");
            together(() -> timer.change(SECOND, Timeout.INFINITE), timer::close);
            assertEquals(Internals.get(timer, "CLOSED"), Internals.get(timer, "phase"));
        });
    }

    @Test
    void aTimerFiresOnceForTwoThreadsThatPassItsTime() {
        explore(() -> {
            var clock = new ManualTimeProvider();
            var ticks = new AtomicInteger();
            clock.createTimer(ticks::incrementAndGet, SECOND, Timeout.INFINITE);
            together(() -> clock.advance(SECOND), () -> clock.advance(SECOND));
            assertEquals(1, ticks.get());
        });
    }

    @Test
    void aWaitThatEndsWhileItIsSetUpLeavesNoTimer() {
        explore(() -> {
            var clock = new ManualTimeProvider();
            var source = new TaskCompletionSource<Integer>();
            var wait = new AtomicReference<Task<Integer>>();
            together(() -> wait.set(source.task().waitAsync(SECOND, clock)), () -> source.setResult(7));
            assertTrue(wait.get().isCompletedSuccessfully());
            assertEquals(0, clock.activeTimers());
        });
    }

    @Test
    void aDelayThatRacesItsCancelEndsOnce() {
        explore(() -> {
            var clock = new ManualTimeProvider();
            var cancellation = new CancellationTokenSource();
            Task<Void> delay = Task.delay(SECOND, clock, cancellation.token());
            together(() -> clock.advance(SECOND), cancellation::cancel);
            assertTrue(delay.isCompleted());
            assertEquals(0, clock.activeTimers());
        });
    }

    @Test
    void aPermitThatRacesATimeoutIsTakenOrKept() {
        explore(() -> {
            var clock = new ManualTimeProvider();
            var semaphore = new SemaphoreSlim(0);
            Task<Boolean> wait = semaphore.waitAsync(SECOND, clock, CancellationToken.NONE);
            together(() -> clock.advance(SECOND), semaphore::release);
            assertEquals(wait.join() ? 0 : 1, semaphore.currentCount());
        });
    }
}
