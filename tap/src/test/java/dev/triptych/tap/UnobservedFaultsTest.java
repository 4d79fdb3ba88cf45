package dev.triptych.tap;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.triptych.core.Scope;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeoutException;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

/** The rows about UnobservedTaskException in the oracle's OBSERVED.md. */
class UnobservedFaultsTest {
    private final List<List<String>> reports = new CopyOnWriteArrayList<>();
    private final Set<String> threads = ConcurrentHashMap.newKeySet();
    private final String mark = UUID.randomUUID().toString();

    @AutoClose
    @SuppressWarnings("UnusedVariable")
    private final Scope handler = TaskScheduler.onUnobservedTaskException(args -> {
        args.setObserved();
        if (args.exception().getMessage().contains(mark)) {
            threads.add(Thread.currentThread().getName());
            reports.add(args.exception().innerExceptions().stream()
                    .map(error -> error.getMessage().replace(mark, ""))
                    .toList());
        }
    });

    private Task<Object> fault(String name) {
        return Task.fromException(new IOException(mark + name));
    }

    @Test
    void eachFaultThatNobodyLookedAtIsReportedOnceAndNoOther() {
        makeFaults();

        Garbage.collectUntil(() -> reports.size() >= 7);
        fault("last");
        Garbage.collectUntil(() -> reports.contains(List.of("last")));

        assertThat(reports)
                .map(names -> String.join("+", names))
                .containsExactlyInAnyOrder(
                        "untouched", "status read", "ignored", "loser", "after timeout", "a+b", "mapped", "last");
        assertThat(threads)
                .noneMatch(name -> name.startsWith("triptych")
                        || name.equals(Thread.currentThread().getName()));
    }

    private void makeFaults() {
        fault("untouched");
        assertThat(fault("status read").isFaulted()).isTrue();
        fault("ignored").continueWith(t -> 1).join();
        Task.whenAny(Task.completedTask(), fault("loser")).join();
        Task.whenAll(fault("a"), fault("b"));
        fault("mapped").map(x -> x).map(x -> x);

        TaskCompletionSource<Object> late = new TaskCompletionSource<>();
        assertThatThrownBy(late.task().waitAsync(Duration.ofMillis(1))::join).isInstanceOf(TimeoutException.class);
        late.setException(new IOException(mark + "after timeout"));
        late.trySetException(new IOException(mark + "lost the race"));

        assertThatThrownBy(fault("result")::result).isNotNull();
        assertThatThrownBy(fault("awaited").getAwaiter()::getResult).isNotNull();
        assertThat(fault("exception read").exception()).isNotNull();
        assertThat(Task.whenAll(fault("c"), fault("d")).exception()).isNotNull();
        fault("recovered").recover(IOException.class, e -> 1);
        new TaskCompletionSource<>().trySetThrown(new CancellationException(mark + "canceled"));
    }
}
