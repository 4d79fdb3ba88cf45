package dev.triptych.tap.sync;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.triptych.core.CancellationToken;
import dev.triptych.core.CancellationTokenSource;
import dev.triptych.core.ManualTimeProvider;
import dev.triptych.core.Scope;
import dev.triptych.tap.Task;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;

class PrimitivesTest {
    private static final Duration SECOND = Duration.ofSeconds(1);

    private final CancellationTokenSource cancellation = new CancellationTokenSource();
    private final CancellationToken token = cancellation.token();
    private final ManualTimeProvider clock = new ManualTimeProvider();

    @Test
    void aSemaphoreServesTheOldestWaiterThatIsStillWaiting() {
        SemaphoreSlim semaphore = new SemaphoreSlim(0, 2);
        Task<Void> canceled = semaphore.waitAsync(token);
        Task<Boolean> timedOut = semaphore.waitAsync(SECOND, clock, CancellationToken.NONE);
        Task<Boolean> inTime = semaphore.waitAsync(SECOND.multipliedBy(2), clock, CancellationToken.NONE);
        Task<Void> last = semaphore.waitAsync();

        cancellation.cancel();
        clock.advance(SECOND);
        semaphore.release();

        assertThat(canceled.isCanceled()).isTrue();
        assertThat(List.of(timedOut.join(), inTime.join(), last.isCompleted())).containsExactly(false, true, false);
        assertThat(clock.activeTimers()).isZero();
        assertThatThrownBy(() -> semaphore.release(3)).isInstanceOf(SemaphoreFullException.class);
    }

    @Test
    void aCancelThatRacesWithAReleaseLosesNoPermit() {
        for (int i = 0; i < 20_000; i++) {
            SemaphoreSlim semaphore = new SemaphoreSlim(0);
            CancellationTokenSource once = new CancellationTokenSource();
            Task<Integer> release = Task.run(() -> semaphore.release());
            Task<Void> wait = semaphore.waitAsync(once.token());
            once.cancel();
            release.join();

            assertThat(semaphore.currentCount()).isEqualTo(wait.isCanceled() ? 1 : 0);
        }
    }

    @Test
    void aLockPassesInOrderAndASecondCloseReleasesNothing() {
        AsyncLock lock = new AsyncLock();
        Scope first = lock.lockAsync().join();
        Task<Scope> canceled = lock.lockAsync(token);
        Task<Scope> second = lock.lockAsync();
        Task<Scope> third = lock.lockAsync();

        cancellation.cancel();
        first.close();
        first.close();
        assertThat(List.of(canceled.isCanceled(), third.isCompleted())).containsExactly(true, false);
        second.join().close();
        third.join().close();

        assertThat(lock.lockAsync().isCompleted()).isTrue();
    }

    @Test
    void aManualEventReleasesAllAndStaysSet() {
        AsyncManualResetEvent event = new AsyncManualResetEvent(false);
        Task<Void> both = Task.whenAllVoid(event.waitAsync(), event.waitAsync());

        event.set();

        both.join();
        assertThat(event.waitAsync().isCompleted()).isTrue();
        event.reset();
        assertThat(event.waitAsync().isCompleted()).isFalse();
    }

    @Test
    void anAutoEventReleasesOneAndACanceledWaiterConsumesNothing() {
        AsyncAutoResetEvent event = new AsyncAutoResetEvent(false);
        List<Task<Void>> waits = List.of(event.waitAsync(token), event.waitAsync(), event.waitAsync());

        cancellation.cancel();
        event.set();
        assertThat(waits).map(Task::isCompletedSuccessfully).containsExactly(false, true, false);
        event.set();
        event.set();

        assertThat(List.of(event.waitAsync(), event.waitAsync()))
                .map(Task::isCompleted)
                .containsExactly(true, false);
    }

    @Test
    void missedTicksCountAsOneAndClosingEndsTheWait() {
        PeriodicTimer timer = new PeriodicTimer(SECOND, clock);
        Task<Boolean> canceled = timer.waitForNextTickAsync(token);
        cancellation.cancel();

        clock.advance(SECOND.multipliedBy(3));
        assertThat(timer.waitForNextTickAsync().join()).isTrue();
        Task<Boolean> next = timer.waitForNextTickAsync();
        Task<Boolean> never = timer.waitForNextTickAsync();
        clock.advance(SECOND);
        timer.close();

        assertThat(List.of(canceled.isCanceled(), next.join(), never.join())).containsExactly(true, true, false);
        assertThat(clock.activeTimers()).isZero();
    }
}
