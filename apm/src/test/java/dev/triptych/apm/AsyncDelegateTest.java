package dev.triptych.apm;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.triptych.core.AsyncLocal;
import dev.triptych.core.WaitHandle;
import java.io.IOException;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;

class AsyncDelegateTest {
    @Test
    void aFunctionRunsOnThePoolWithTheCallersLocalsAndIsNeverSynchronous() {
        AsyncLocal<String> local = new AsyncLocal<>();
        AsyncDelegate<Integer, String> describe = AsyncDelegate.of(
                n -> local.get() + n + " " + Thread.currentThread().getName());
        local.set("call ");

        for (int i = 0; i < 2000; i++) {
            IAsyncResult result = describe.beginInvoke(i, r -> {}, null);
            assertThat(describe.endInvoke(result)).startsWith("call " + i + " triptych-worker");
            assertThat(result.completedSynchronously()).isFalse();
        }
    }

    @Test
    void callsCanBeWaitedForByTheirHandles() {
        CountDownLatch release = new CountDownLatch(1);
        IOException error = new IOException();
        AsyncDelegate<Void, Boolean> slow = AsyncDelegate.of(() -> release.await(1, TimeUnit.MINUTES));
        AsyncDelegate<Void, Boolean> failing = AsyncDelegate.of(() -> {
            throw error;
        });
        IAsyncResult first = slow.beginInvoke(null, null, null);
        IAsyncResult second = failing.beginInvoke(null, null, null);

        assertThat(WaitHandle.waitAny(first.asyncWaitHandle(), second.asyncWaitHandle()))
                .isEqualTo(1);
        release.countDown();
        WaitHandle.waitAll(first.asyncWaitHandle(), second.asyncWaitHandle());

        assertThat(first.isCompleted()).isTrue();
        assertThatThrownBy(() -> failing.endInvoke(second)).isSameAs(error);
        assertThatThrownBy(() -> failing.endInvoke(first)).isInstanceOf(IllegalArgumentException.class);
    }
}
