package dev.triptych.core.runtime;

import org.jspecify.annotations.Nullable;

/** For calls that an earlier interrupt must not spoil: it would close a channel, or cut a close short. */
public final class Interrupts {
    public interface Call<T extends @Nullable Object, X extends Exception> {
        T call() throws X;
    }

    private Interrupts() {}

    /** Makes the call with the thread's interrupt status clear, and then puts that back. */
    public static <T extends @Nullable Object, X extends Exception> T suspended(Call<T, X> call) throws X {
        boolean interrupted = Thread.interrupted();
        try {
            return call.call();
        } finally {
            if (interrupted) {
                Thread.currentThread().interrupt();
            }
        }
    }
}
