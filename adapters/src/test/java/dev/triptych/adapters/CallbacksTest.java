package dev.triptych.adapters;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.triptych.core.CancellationTokenSource;
import dev.triptych.core.Scope;
import dev.triptych.tap.Task;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.FutureTask;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class CallbacksTest {
    private final CancellationTokenSource cancellation = new CancellationTokenSource();
    private final List<String> log = new CopyOnWriteArrayList<>();
    private CallbackSink<Scope> sink;

    private Task<Scope> start() {
        return Callbacks.fromCallback(cancellation.token(), given -> sink = given);
    }

    private Scope resource(String name) {
        return () -> log.add("closed " + name);
    }

    @Test
    void theFirstValueWinsAndEachOtherIsClosedOnceButNeverTheDeliveredOne() {
        Task<Scope> task = start();
        Scope first = resource("first");
        Scope second = resource("second");
        sink.onCancel(() -> log.add("hook"));

        Stream.of(first, second, first, second, null).forEach(sink::success);
        sink.failure(new IOException());
        cancellation.cancel();

        assertThat(task.join()).isSameAs(first);
        assertThat(log).containsExactly("closed second");
    }

    @Test
    void aCancelRunsEachHookOnceEvenIfAddedLaterAndTheLateConnectionIsClosed() {
        Task<Scope> task = start();
        sink.onCancel(() -> log.add("early hook"));

        cancellation.cancel();
        sink.onCancel(() -> log.add("late hook"));
        sink.success(resource("connection"));

        assertThat(task.isCanceled()).isTrue();
        assertThat(log).containsExactly("early hook", "late hook", "closed connection");
    }

    @Test
    void aValueThatIsLateDuringTheStartStillGoesToTheHookSetAfterIt() {
        Callbacks.<Scope>fromCallback(cancellation.token(), given -> {
            cancellation.cancel();
            given.success(resource("pooled"));
            given.onDiscard(late -> log.add("returned to its pool"));
        });

        assertThat(log).containsExactly("returned to its pool");
    }

    @Test
    void aThrowWhileStartingFaultsAndAnErrorBeatsTheValueBesideIt() {
        IOException error = new IOException();
        Task<Scope> both = start();

        sink.complete(resource("beside"), error);

        assertThatThrownBy(both::join).isSameAs(error);
        assertThat(log).containsExactly("closed beside");
        assertThatThrownBy(Callbacks.fromCallback(given -> {
                    throw error;
                })::join)
                .isSameAs(error);
    }

    @Test
    void aValueThatRacesWithACancelIsDeliveredOrClosedAndNeverBoth() {
        for (int i = 0; i < 20_000; i++) {
            CancellationTokenSource once = new CancellationTokenSource();
            AtomicInteger closesAndHooks = new AtomicInteger();
            Task<Scope> task = Callbacks.fromCallback(once.token(), given -> sink = given);
            sink.onCancel(closesAndHooks::incrementAndGet);
            Task<Void> canceler = Task.run(() -> once.cancel());
            sink.success(closesAndHooks::incrementAndGet);
            canceler.join();

            assertThat(closesAndHooks).hasValue(task.isCanceled() ? 2 : 0);
        }
    }

    @Test
    void cancelingAFutureOfMappedWorkReachesTheRequestAndLeavesASharedSourceAlone() {
        CompletableFuture<String> shared = new CompletableFuture<>();
        CompletableFuture<String> tied = FutureInterop.toCompletableFuture(token -> Task.whenAll(
                        Task.from(shared),
                        Callbacks.<String>fromCallback(token, given -> given.onCancel(() -> log.add("hook"))))
                .map(List::toString));

        tied.cancel(false);
        tied.cancel(true);

        assertThat(log).containsExactly("hook");
        assertThat(shared).isNotDone();
    }

    @Test
    void aThousandPlainFuturesTakeNoThreadEach() {
        List<FutureTask<Integer>> futures =
                Stream.generate(() -> new FutureTask<>(() -> 1)).limit(1000).toList();
        int before = Thread.activeCount();

        Task<List<Integer>> all = Task.whenAll(
                futures.stream().map(FutureInterop::<Integer>fromFuture).toList());
        Task.delay(Duration.ofMillis(20)).join();

        assertThat(Thread.activeCount() - before).isLessThan(100);
        futures.forEach(FutureTask::run);
        assertThat(all.join()).hasSize(1000);
    }
}
