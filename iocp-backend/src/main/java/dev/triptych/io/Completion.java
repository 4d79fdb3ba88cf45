package dev.triptych.io;

import dev.triptych.core.OperationCanceledException;
import org.jspecify.annotations.Nullable;

/** Takes the outcome of an {@link Operation}. Exactly one method is called, once. Neither may throw. */
public interface Completion<T extends @Nullable Object> {
    void succeeded(T value);

    /** A canceled operation fails with an {@link OperationCanceledException}. */
    void failed(Throwable error);
}
