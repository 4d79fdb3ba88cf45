package dev.triptych.core;

import org.jspecify.annotations.Nullable;

/** Takes the progress reports of an operation. Reporting must be quick, since the operation waits for it. */
@FunctionalInterface
public interface IProgress<T extends @Nullable Object> {
    void report(T value);
}
