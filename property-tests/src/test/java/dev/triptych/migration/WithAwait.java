package dev.triptych.migration;

import static dev.triptych.tap.Async.await;

import dev.triptych.core.CancellationToken;
import dev.triptych.tap.Task;
import java.io.IOException;
import java.util.List;

/** Step 3: the chain becomes a loop. */
record WithAwait(QuoteTasks quotes) implements Portfolio {
    @Override
    public Runnable total(List<String> symbols, Quotes.Callback<Long> callback) {
        return Portfolio.asCallback(token -> totalAsync(symbols, token), callback);
    }

    Task<Long> totalAsync(List<String> symbols, CancellationToken token) {
        long sum = 0;
        for (String symbol : symbols) {
            try {
                sum += await(quotes.fetchAsync(symbol, token), IOException.class);
            } catch (IOException first) {
                sum += await(quotes.fetchAsync(symbol, token));
            }
        }
        return Task.fromResult(sum);
    }
}
