package dev.triptych.eap;

import org.jspecify.annotations.Nullable;

/** How far an operation has come. Extend it to report more than a percentage. */
public class ProgressChangedEventArgs {
    private final int progressPercentage;
    private final @Nullable Object userState;

    public ProgressChangedEventArgs(int progressPercentage, @Nullable Object userState) {
        this.progressPercentage = progressPercentage;
        this.userState = userState;
    }

    public final int progressPercentage() {
        return progressPercentage;
    }

    public final @Nullable Object userState() {
        return userState;
    }
}
