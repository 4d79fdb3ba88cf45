package dev.triptych.core;

import org.jspecify.annotations.Nullable;

/** Code with one argument and a result, which may throw anything. */
@FunctionalInterface
public interface ThrowingFunction<T extends @Nullable Object, R extends @Nullable Object> {
    R apply(T value) throws Exception;
}
