package dev.triptych.apm;

import org.jspecify.annotations.Nullable;

/** A call of a Begin method with all but its last two arguments filled in. It must pass the callback on. */
@FunctionalInterface
public interface BeginMethod {
    IAsyncResult begin(AsyncCallback callback, @Nullable Object state) throws Exception;
}
