package dev.triptych.eap;

import org.jspecify.annotations.Nullable;

/** How a run of a {@link BackgroundWorker} ended. */
public final class RunWorkerCompletedEventArgs extends ResultEventArgs<@Nullable Object> {
    public RunWorkerCompletedEventArgs(@Nullable Object result, @Nullable Throwable error, boolean cancelled) {
        super(result, error, cancelled, null);
    }
}
