package dev.triptych.eap;

import org.jspecify.annotations.Nullable;

/** What the handlers of {@link BackgroundWorker#doWork} are given, and where they leave the outcome. */
public final class DoWorkEventArgs {
    private final @Nullable Object argument;
    private @Nullable Object result;
    private boolean cancel;

    public DoWorkEventArgs(@Nullable Object argument) {
        this.argument = argument;
    }

    public @Nullable Object argument() {
        return argument;
    }

    public @Nullable Object result() {
        return result;
    }

    public void setResult(@Nullable Object result) {
        this.result = result;
    }

    public boolean isCancel() {
        return cancel;
    }

    /** Says that the work stopped because it was asked to. Without this, a canceled run counts as a success. */
    public void setCancel(boolean cancel) {
        this.cancel = cancel;
    }
}
