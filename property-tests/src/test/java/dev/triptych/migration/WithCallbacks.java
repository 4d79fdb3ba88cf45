package dev.triptych.migration;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.CancellationException;

/** Where the migration starts. */
record WithCallbacks(Quotes quotes) implements Portfolio {
    @Override
    public Runnable total(List<String> symbols, Quotes.Callback<Long> callback) {
        Run run = new Run(new ArrayDeque<>(symbols), callback);
        run.next();
        return run::abort;
    }

    private final class Run implements Quotes.Callback<Long> {
        private final Queue<String> symbols;
        private final Quotes.Callback<Long> callback;
        private Runnable abortRequest = () -> {};
        private long sum;
        private boolean retried;
        private boolean done;

        Run(Queue<String> symbols, Quotes.Callback<Long> callback) {
            this.symbols = symbols;
            this.callback = callback;
        }

        synchronized void next() {
            if (symbols.isEmpty()) {
                done = true;
                callback.onSuccess(sum);
            } else {
                abortRequest = quotes.fetch(symbols.element(), this);
            }
        }

        @Override
        public synchronized void onSuccess(Long price) {
            if (!done) {
                sum += price;
                retried = false;
                symbols.remove();
                next();
            }
        }

        @Override
        public synchronized void onError(Throwable error) {
            if (!done && error instanceof IOException && !retried) {
                retried = true;
                next();
            } else if (!done) {
                done = true;
                callback.onError(error);
            }
        }

        synchronized void abort() {
            onError(new CancellationException());
            abortRequest.run();
        }
    }
}
