package dev.triptych.apm;

import org.jspecify.annotations.Nullable;

/** An End method. */
@FunctionalInterface
public interface EndMethod<T extends @Nullable Object> {
    T end(IAsyncResult result) throws Exception;
}
