package dev.triptych.migration;

import dev.triptych.core.CancellationToken;
import dev.triptych.tap.Task;
import java.io.IOException;
import java.util.List;

/** Step 2: the state in fields becomes a chain of tasks. */
record WithTasks(QuoteTasks quotes) implements Portfolio {
    @Override
    public Runnable total(List<String> symbols, Quotes.Callback<Long> callback) {
        return Portfolio.asCallback(token -> totalAsync(symbols, token), callback);
    }

    Task<Long> totalAsync(List<String> symbols, CancellationToken token) {
        Task<Long> total = Task.fromResult(0L);
        for (String symbol : symbols) {
            total = total.flatMap(sum -> priceAsync(symbol, token).map(price -> sum + price));
        }
        return total;
    }

    private Task<Long> priceAsync(String symbol, CancellationToken token) {
        return quotes.fetchAsync(symbol, token)
                .recoverAsync(IOException.class, first -> quotes.fetchAsync(symbol, token));
    }
}
