package dev.triptych.core.cell;

import dev.triptych.core.AggregateException;
import dev.triptych.core.Scope;
import dev.triptych.core.runtime.Log;
import java.lang.ref.Cleaner;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Predicate;

/** Logs faults that the collector finds nobody ever looked at. */
public final class UnobservedFaults {
    private static final List<Predicate<AggregateException>> OBSERVERS = new CopyOnWriteArrayList<>();

    private UnobservedFaults() {}

    /** Adds a last look at each fault, on the cleaner's thread. If any observer returns true, nothing is logged. */
    public static Scope addObserver(Predicate<AggregateException> observer) {
        OBSERVERS.add(observer);
        return () -> OBSERVERS.remove(observer);
    }

    static Report reportWhenCollected(Failure failure, List<Throwable> errors) {
        return new Report(failure, errors);
    }

    /** Starts the cleaner's thread at the first fault. */
    private static final class Lazy {
        static final Cleaner CLEANER = Cleaner.create();
    }

    /** Must not refer to its failure, which would then never be collected. */
    static final class Report implements Runnable {
        private final List<Throwable> errors;
        private final Cleaner.Cleanable cleanable;
        private volatile boolean withdrawn;

        private Report(Failure failure, List<Throwable> errors) {
            this.errors = errors;
            this.cleanable = Lazy.CLEANER.register(failure, this);
        }

        void withdraw() {
            withdrawn = true;
            cleanable.clean();
        }

        @Override
        public void run() {
            if (withdrawn) {
                return;
            }
            AggregateException fault = new AggregateException(errors);
            boolean observed = false;
            for (Predicate<AggregateException> observer : OBSERVERS) {
                observed |= observer.test(fault);
            }
            if (!observed) {
                Log.error("An operation failed and nobody looked. Await it, join it, or call its End method.", fault);
            }
        }
    }
}
