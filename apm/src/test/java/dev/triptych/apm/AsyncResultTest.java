package dev.triptych.apm;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.triptych.core.AsyncLocal;
import dev.triptych.core.ErrorHandler;
import dev.triptych.core.Scope;
import dev.triptych.core.ThreadInterruptedException;
import dev.triptych.core.WaitHandle;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import org.junit.jupiter.api.Test;

class AsyncResultTest {
    private final AtomicReference<AsyncResult<String>> started = new AtomicReference<>();
    private final List<Object> log = new CopyOnWriteArrayList<>();

    private IAsyncResult beginLater(AsyncCallback callback) {
        return AsyncResult.<String>begin(this, "Work", callback, "state", started::set);
    }

    private IAsyncResult beginNow(AsyncCallback callback) {
        return AsyncResult.<String>begin(this, "Work", callback, null, result -> result.trySetResult("now"));
    }

    private String end(IAsyncResult result) {
        return AsyncResult.end(this, "Work", result);
    }

    @Test
    void aResultThatIsReadyCallsBackInsideBegin() {
        IAsyncResult result = beginNow(r -> log.add(r.completedSynchronously() + " " + end(r)));

        assertThat(log).containsExactly("true now");
        assertThat(result.asyncWaitHandle().waitOne(Duration.ZERO)).isTrue();
    }

    @Test
    void theFirstOutcomeWinsAndEndMayBeRepeated() {
        IAsyncResult result = beginLater(r -> log.add(r.completedSynchronously() + " " + r.asyncState()));
        WaitHandle handle = result.asyncWaitHandle();
        IOException error = new IOException();
        assertThat(handle.waitOne(Duration.ZERO)).isFalse();

        assertThat(started.get().trySetException(error)).isTrue();
        assertThat(started.get().trySetResult("late")).isFalse();

        assertThat(log).containsExactly("false state");
        assertThat(handle.waitOne(Duration.ZERO)).isTrue();
        assertThatThrownBy(() -> end(result)).isSameAs(error);
        assertThatThrownBy(() -> end(result)).isSameAs(error);
    }

    @Test
    void aFlagThatWasReadEarlyStaysFalse() throws Exception {
        CompletableFuture<Thread> calledOn = new CompletableFuture<>();

        IAsyncResult result =
                AsyncResult.<String>begin(this, "Work", r -> calledOn.complete(Thread.currentThread()), null, r -> {
                    log.add(r.completedSynchronously());
                    r.trySetResult("now");
                });

        assertThat(log).containsExactly(false);
        assertThat(result.completedSynchronously()).isFalse();
        assertThat(calledOn.get()).isNotEqualTo(Thread.currentThread());
    }

    @Test
    @SuppressWarnings("try")
    void aThrowingCallbackReachesTheErrorHandlerAndNoCaller() {
        IOException error = new IOException();
        AsyncCallback throwing = r -> {
            throw error;
        };

        try (Scope handler = ErrorHandler.install(log::add)) {
            beginNow(throwing);
            beginLater(throwing);
            started.get().trySetResult("later");
        }

        assertThat(log).containsExactly(error, error);
    }

    @Test
    void aCallbackSeesTheLocalsOfBeginAndLeavesNone() {
        AsyncLocal<String> local = new AsyncLocal<>();
        local.set("begin");
        beginLater(r -> {
            log.add(local.get());
            local.set("leak");
        });
        local.set("completer");

        started.get().trySetResult("");

        assertThat(log).containsExactly("begin");
        assertThat(local.get()).isEqualTo("completer");
    }

    @Test
    void endNamesAForeignResult() {
        IAsyncResult result = beginNow(null);

        assertThatThrownBy(() -> AsyncResult.end(this, "Play", result))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageContainingAll("endPlay", "beginWork", "beginPlay");
        assertThatThrownBy(() -> AsyncResult.end(new Object(), "Work", result))
                .isInstanceOf(IllegalArgumentException.class);
        assertThat(end(result)).isEqualTo("now");
    }

    @Test
    void anInterruptedEndCanBeRepeated() {
        IAsyncResult result = beginLater(null);

        Thread.currentThread().interrupt();
        assertThatThrownBy(() -> end(result)).isInstanceOf(ThreadInterruptedException.class);
        started.get().trySetResult("kept");

        assertThat(end(result)).isEqualTo("kept");
        assertThat(Thread.interrupted()).isTrue();
    }

    @Test
    void deferredCallbacksAreNotStrandedBehindABlockedThread() throws Exception {
        CountDownLatch bottom = new CountDownLatch(1);
        AtomicInteger depth = new AtomicInteger();
        beginNow(new AsyncCallback() {
            @Override
            public void invoke(IAsyncResult result) throws InterruptedException {
                if (depth.incrementAndGet() == 200) {
                    bottom.countDown();
                } else {
                    beginNow(this);
                    bottom.await();
                }
            }
        });

        assertThat(depth).hasValue(200);
    }
}
