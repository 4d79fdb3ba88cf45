package dev.triptych.apm;

import dev.triptych.core.ThrowingFunction;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What an {@link ApmSequence} does next: another Begin/End call, or nothing more. A loop is a step whose {@code next}
 * returns to an earlier one.
 *
 * @param <T> the result of the whole sequence
 */
public abstract sealed class ApmStep<T extends @Nullable Object> {
    private ApmStep() {}

    /** Calls {@code begin}, then {@code end} once it has completed, and asks {@code next} what follows that result. */
    public static <R extends @Nullable Object, T extends @Nullable Object> ApmStep<T> call(
            BeginMethod begin, EndMethod<R> end, ThrowingFunction<? super R, ApmStep<T>> next) {
        Objects.requireNonNull(end, "end");
        Objects.requireNonNull(next, "next");
        return new Call<>(Objects.requireNonNull(begin, "begin"), result -> next.apply(end.end(result)));
    }

    /** Ends the sequence with its result. */
    public static <T extends @Nullable Object> ApmStep<T> done(T result) {
        return new Done<>(result);
    }

    static final class Call<T extends @Nullable Object> extends ApmStep<T> {
        final BeginMethod begin;
        final EndMethod<ApmStep<T>> endAndContinue;

        private Call(BeginMethod begin, EndMethod<ApmStep<T>> endAndContinue) {
            this.begin = begin;
            this.endAndContinue = endAndContinue;
        }
    }

    static final class Done<T extends @Nullable Object> extends ApmStep<T> {
        final T result;

        private Done(T result) {
            this.result = result;
        }
    }
}
