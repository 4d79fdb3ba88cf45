package dev.triptych.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.lang.ref.WeakReference;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicReference;
import org.junit.jupiter.api.Test;

class CancellationTest {
    private final CancellationTokenSource source = new CancellationTokenSource();
    private final CancellationToken token = source.token();
    private final List<String> log = new CopyOnWriteArrayList<>();

    @Test
    void callbacksRunOnceAndNewestFirst() {
        token.register(() -> log.add("first"));
        token.register(() -> log.add("second"));

        source.cancel();
        source.cancel();

        assertThat(log).containsExactly("second", "first");
        assertThatThrownBy(token::throwIfCancellationRequested)
                .isInstanceOfSatisfying(
                        OperationCanceledException.class,
                        e -> assertThat(e.cancellationToken()).isSameAs(token));
    }

    @Test
    void cancelRunsEveryCallbackAndThenThrowsWhatTheyThrew() {
        IOException checked = new IOException();
        token.register(() -> log.add("ran"));
        token.register(() -> {
            throw checked;
        });

        assertThatThrownBy(source::cancel)
                .isInstanceOfSatisfying(
                        AggregateException.class,
                        e -> assertThat(e.innerExceptions()).containsExactly(checked));
        assertThat(log).containsExactly("ran");
    }

    @Test
    void registeringOnACanceledTokenRunsAndThrowsAtOnce() {
        IOException checked = new IOException();
        source.cancel();

        assertThatThrownBy(() -> token.register(() -> {
                    throw checked;
                }))
                .isSameAs(checked);
    }

    @Test
    void anUnregisteredCallbackNeverRuns() {
        CancellationTokenRegistration registration = token.register(() -> log.add("ran"));

        assertThat(registration.unregister()).isTrue();
        assertThat(registration.unregister()).isFalse();
        source.cancel();
        assertThat(log).isEmpty();
    }

    @Test
    void closeWaitsForARunningCallbackEvenIfInterruptedAndUnregisterDoesNot() throws Exception {
        CountDownLatch entered = new CountDownLatch(1);
        CountDownLatch release = new CountDownLatch(1);
        CancellationTokenRegistration registration = token.register(() -> {
            entered.countDown();
            release.await();
            log.add("callback finished");
        });
        Threads.start(Executors.callable(() -> source.cancel()));
        entered.await();

        assertThat(registration.unregister()).isFalse();
        var closer = Threads.start(() -> {
                    Thread.currentThread().interrupt();
                    registration.close();
                    log.add("closed");
                    return Thread.interrupted();
                })
                .onceBlocked();
        closer.thread().interrupt();
        Threads.eventually(() -> !closer.thread().isInterrupted());
        release.countDown();

        assertThat(closer.get()).as("interrupt kept").isTrue();
        assertThat(log).containsExactly("callback finished", "closed");
    }

    @Test
    void aCallbackMayCloseItsOwnRegistration() {
        AtomicReference<Scope> self = new AtomicReference<>();
        self.set(token.register(() -> {
            self.get().close();
            log.add("returned");
        }));

        source.cancel();

        assertThat(log).containsExactly("returned");
    }

    @Test
    void aCallbackSeesTheLocalsOfItsRegistrationAndLeavesNone() {
        AsyncLocal<String> local = new AsyncLocal<>();
        local.set("registrar");
        token.register(() -> {
            log.add(local.get());
            local.set("leak");
        });
        local.set("canceler");

        source.cancel();

        assertThat(log).containsExactly("registrar");
        assertThat(local.get()).isEqualTo("canceler");
    }

    @Test
    void cancelAfterCountsFromItsLatestCall() {
        ManualTimeProvider clock = new ManualTimeProvider();
        CancellationTokenSource timed = new CancellationTokenSource(Duration.ofSeconds(5), clock);

        clock.advance(Duration.ofSeconds(4));
        timed.cancelAfter(Duration.ofSeconds(5));
        clock.advance(Duration.ofSeconds(4));
        assertThat(timed.isCancellationRequested()).isFalse();
        clock.advance(Duration.ofSeconds(1));
        assertThat(timed.isCancellationRequested()).isTrue();
    }

    @Test
    void closingOrCancelingStopsTheTimer() {
        ManualTimeProvider clock = new ManualTimeProvider();
        new CancellationTokenSource(Duration.ofSeconds(5), clock).close();
        new CancellationTokenSource(Duration.ofSeconds(5), clock).cancel();

        assertThat(clock.activeTimers()).isZero();
    }

    @Test
    void aLinkedSourceFollowsAnyOfItsTokensAndNotTheReverse() {
        CancellationTokenSource other = new CancellationTokenSource();
        var followed = CancellationTokenSource.createLinkedTokenSource(token, other.token());
        CancellationTokenSource.createLinkedTokenSource(token).cancel();

        other.cancel();

        assertThat(followed.isCancellationRequested()).isTrue();
        assertThat(token.isCancellationRequested()).isFalse();
    }

    @Test
    void aLongLivedTokenDoesNotKeepAClosedLinkedSource() {
        var linked = new WeakReference<>(CancellationTokenSource.createLinkedTokenSource(token));
        System.gc();
        linked.get().close();

        Threads.eventually(() -> {
            System.gc();
            return linked.get() == null;
        });
        assertThat(token.canBeCanceled()).isTrue();
    }

    @Test
    void aClosedSourceNamesTheMisuse() {
        source.close();

        assertThatThrownBy(source::cancel)
                .isInstanceOf(ObjectDisposedException.class)
                .hasMessageContaining("closed");
        assertThat(token.isCancellationRequested()).isFalse();
    }
}
