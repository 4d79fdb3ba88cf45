package dev.triptych.migration;

/** The third party's API, which does not change. */
interface Quotes {
    interface Callback<T> {
        void onSuccess(T value);

        void onError(Throwable error);
    }

    /** Returns a way to abort the request. */
    Runnable fetch(String symbol, Callback<Long> callback);
}
