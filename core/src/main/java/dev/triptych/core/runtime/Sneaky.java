package dev.triptych.core.runtime;

/** Throws checked exceptions undeclared, which is how errors stay what they are through lambdas and waits. */
public final class Sneaky {
    private Sneaky() {}

    /** Never returns. The return type lets a caller write {@code throw Sneaky.rethrow(error)}. */
    public static RuntimeException rethrow(Throwable error) {
        return Sneaky.<RuntimeException>throwAs(error);
    }

    @SuppressWarnings("unchecked")
    private static <X extends Throwable> RuntimeException throwAs(Throwable error) throws X {
        throw (X) error;
    }
}
