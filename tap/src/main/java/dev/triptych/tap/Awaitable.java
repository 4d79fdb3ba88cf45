package dev.triptych.tap;

import org.jspecify.annotations.Nullable;

/** Something that can be awaited. */
@FunctionalInterface
public interface Awaitable<T extends @Nullable Object> {
    Awaiter<T> getAwaiter();
}
