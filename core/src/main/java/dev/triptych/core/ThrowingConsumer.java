package dev.triptych.core;

import org.jspecify.annotations.Nullable;

/** Code with one argument and no result, which may throw anything. */
@FunctionalInterface
public interface ThrowingConsumer<T extends @Nullable Object> {
    void accept(T value) throws Exception;
}
