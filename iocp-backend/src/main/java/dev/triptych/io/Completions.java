package dev.triptych.io;

import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;

/** Completes an operation from code that returns or throws. */
final class Completions {
    private Completions() {}

    static <T extends @Nullable Object> void complete(Completion<? super T> completion, Callable<T> result) {
        T value;
        try {
            value = result.call();
        } catch (Throwable error) {
            completion.failed(error);
            return;
        }
        completion.succeeded(value);
    }
}
