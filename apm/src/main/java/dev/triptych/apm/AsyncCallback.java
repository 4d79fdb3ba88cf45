package dev.triptych.apm;

import dev.triptych.core.ErrorHandler;

/** Called once when an operation completes. What it throws goes to the {@link ErrorHandler}. */
@FunctionalInterface
public interface AsyncCallback {
    void invoke(IAsyncResult result) throws Exception;
}
