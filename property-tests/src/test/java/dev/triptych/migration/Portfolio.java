package dev.triptych.migration;

import dev.triptych.adapters.VavrInterop;
import dev.triptych.core.CancellationToken;
import dev.triptych.core.CancellationTokenSource;
import dev.triptych.tap.Task;
import java.util.List;
import java.util.function.Function;

/** What our callers use, at every step of the migration. */
interface Portfolio {
    /** Adds up the prices, one request at a time, and tries a request once more after an I/O error. */
    Runnable total(List<String> symbols, Quotes.Callback<Long> callback);

    /** Keeps the old signature on top of a method that returns a task. */
    static Runnable asCallback(Function<CancellationToken, Task<Long>> method, Quotes.Callback<Long> callback) {
        var cancellation = new CancellationTokenSource();
        VavrInterop.toTry(method.apply(cancellation.token()))
                .map(outcome -> outcome.onSuccess(callback::onSuccess).onFailure(callback::onError));
        return cancellation::cancel;
    }
}
