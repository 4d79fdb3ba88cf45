package dev.triptych.tap.sync;

import dev.triptych.core.CancelableFunction;
import dev.triptych.core.CancellationToken;
import dev.triptych.tap.Task;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Runs asynchronous work for many items, a limited number at a time. */
public final class Parallel {
    private Parallel() {}

    public static <T extends @Nullable Object> Task<@Nullable Void> forEachAsync(
            Iterable<? extends T> items,
            int maxDegreeOfParallelism,
            CancelableFunction<? super T, ? extends Task<?>> body) {
        return forEachAsync(items, maxDegreeOfParallelism, body, CancellationToken.NONE);
    }

    /**
     * Starts {@code body} for each item in order, with at most {@code maxDegreeOfParallelism} unfinished. The first
     * failure cancels the token that the others were given, and no more start. The result completes when all that
     * started have, and faults with every exception.
     *
     * <p><b>Thread:</b> bodies start on the library's threads, or where the one before them completed. The iterator is
     * used by one thread at a time.
     *
     * <p><b>Cancellation:</b> no item is taken after it, and every item taken gets its body.
     */
    public static <T extends @Nullable Object> Task<@Nullable Void> forEachAsync(
            Iterable<? extends T> items,
            int maxDegreeOfParallelism,
            CancelableFunction<? super T, ? extends Task<?>> body,
            CancellationToken token) {
        if (maxDegreeOfParallelism < 1) {
            throw new IllegalArgumentException(
                    "A limit of " + maxDegreeOfParallelism + " runs nothing. Pass 1 or more.");
        }
        return new ForEach<T>(items.iterator(), maxDegreeOfParallelism, Objects.requireNonNull(body, "body"), token)
                .start();
    }
}
