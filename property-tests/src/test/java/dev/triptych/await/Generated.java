package dev.triptych.await;

import dev.triptych.tap.Task;
import java.util.Random;

/** What generated methods call. The same calls give the same answers, so two runs differ only if the weaver is wrong. */
public abstract class Generated {
    final Steps steps = new Steps();
    boolean suspends;
    int suspensions;

    private final Random random = new Random(1);

    protected final <T> T note(T value) {
        return steps.note(value);
    }

    protected final boolean rarely() {
        return random.nextInt(4) == 0;
    }

    /** Mostly pending if this run suspends, and now and then failing. */
    protected final <T> Task<T> task(T value) {
        RuntimeException error = random.nextInt(25) == 0 ? new IllegalStateException("a" + steps.log.size()) : null;
        note("task " + value);
        if (rarely() || !suspends) {
            return error == null ? Task.fromResult(value) : Task.fromException(error);
        }
        suspensions++;
        return error == null ? steps.later(value) : steps.failLater(error);
    }

    protected static String brief(String text) {
        return Integer.toHexString(text.hashCode());
    }

    protected static String describe(Throwable error) {
        return error.getClass().getSimpleName()
                + (error instanceof IllegalStateException ? error.getMessage() : "")
                + error.getSuppressed().length;
    }

    public final class Box implements AutoCloseable {
        private final String text;

        public Box(double number, String label) {
            text = note(brief(number + label));
        }

        @Override
        public void close() {
            note("close " + text);
        }

        @Override
        public String toString() {
            return text;
        }
    }
}
