package dev.triptych.core;

import org.jspecify.annotations.Nullable;

/** Starts some work for an argument, under a token. */
@FunctionalInterface
public interface CancelableFunction<A extends @Nullable Object, R> {
    R apply(A argument, CancellationToken token) throws Exception;
}
