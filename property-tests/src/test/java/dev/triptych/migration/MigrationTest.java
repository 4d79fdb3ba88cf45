package dev.triptych.migration;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.function.Function;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.MethodSource;

/** The same tests, at every step of the migration guide. */
@ParameterizedClass
@MethodSource("steps")
class MigrationTest implements Quotes.Callback<Long> {
    private final List<String> requests = new ArrayList<>();
    private final List<Object> outcomes = new ArrayList<>();
    private final Portfolio portfolio;
    private Quotes.Callback<Long> pending;

    MigrationTest(Function<Quotes, Portfolio> step) {
        portfolio = step.apply((symbol, callback) -> {
            requests.add(symbol);
            pending = callback;
            return () -> requests.add("abort " + symbol);
        });
    }

    static List<Named<Function<Quotes, Portfolio>>> steps() {
        return List.of(
                Named.of("callbacks", WithCallbacks::new),
                Named.of("wrapped", quotes -> new WithCallbacks(new QuoteTasks(quotes).asCallbacks())),
                Named.of("tasks", quotes -> new WithTasks(new QuoteTasks(quotes))),
                Named.of("await", quotes -> new WithAwait(new QuoteTasks(quotes))));
    }

    @Override
    public void onSuccess(Long total) {
        outcomes.add(total);
    }

    @Override
    public void onError(Throwable error) {
        outcomes.add(error);
    }

    @Test
    void pricesAreFetchedInTurnAndEachIsRetriedOnce() {
        portfolio.total(List.of("A", "B"), this);

        pending.onError(new IOException());
        pending.onSuccess(1L);
        pending.onError(new IOException());
        pending.onSuccess(2L);

        assertThat(requests).containsExactly("A", "A", "B", "B");
        assertThat(outcomes).containsExactly(3L);
    }

    @Test
    void aSecondFailureOrAnotherKindEndsItWithThatException() {
        Exception second = new IOException();
        Exception other = new IllegalStateException();

        portfolio.total(List.of("A", "B"), this);
        pending.onError(new IOException());
        pending.onError(second);
        portfolio.total(List.of("C"), this);
        pending.onError(other);

        assertThat(requests).containsExactly("A", "A", "C");
        assertThat(outcomes).containsExactly(second, other);
    }

    @Test
    void cancelingDuringAnAttemptAbortsItAndStartsNoOther() {
        Runnable cancel = portfolio.total(List.of("A", "B"), this);

        cancel.run();
        pending.onError(new IOException("aborted"));
        pending.onSuccess(1L);

        assertThat(requests).containsExactly("A", "abort A");
        assertThat(outcomes).singleElement().isInstanceOf(CancellationException.class);
    }
}
