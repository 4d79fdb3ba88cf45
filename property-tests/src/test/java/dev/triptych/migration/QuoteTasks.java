package dev.triptych.migration;

import dev.triptych.adapters.Callbacks;
import dev.triptych.core.CancellationToken;
import dev.triptych.tap.Task;

/** Step 1: the third party's call as a task. */
record QuoteTasks(Quotes quotes) {
    Task<Long> fetchAsync(String symbol, CancellationToken token) {
        return Callbacks.fromCallback(token, sink -> {
            Runnable abort = quotes.fetch(symbol, new Quotes.Callback<>() {
                @Override
                public void onSuccess(Long price) {
                    sink.success(price);
                }

                @Override
                public void onError(Throwable error) {
                    sink.failure(error);
                }
            });
            sink.onCancel(abort::run);
        });
    }

    /** The wrapper under the old code, which shows that it changes nothing. */
    Quotes asCallbacks() {
        return (symbol, callback) -> Portfolio.asCallback(token -> fetchAsync(symbol, token), callback);
    }
}
