package dev.triptych.io;

import dev.triptych.core.CancellationToken;
import java.util.concurrent.CompletableFuture;

/** Starts an operation with no pattern, and keeps what it is told. */
final class Outcome<T> extends CompletableFuture<T> implements Completion<T> {
    static <T> Outcome<T> of(Operation<T> operation) {
        return of(operation, CancellationToken.NONE);
    }

    static <T> Outcome<T> of(Operation<T> operation, CancellationToken token) {
        Outcome<T> outcome = new Outcome<>();
        operation.start(token, outcome);
        return outcome;
    }

    Throwable failure() {
        return handle((value, error) -> error).join();
    }

    @Override
    public void succeeded(T value) {
        complete(value);
    }

    @Override
    public void failed(Throwable error) {
        completeExceptionally(error);
    }
}
