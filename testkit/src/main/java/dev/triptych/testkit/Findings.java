package dev.triptych.testkit;

import dev.triptych.core.ManualResetEvent;
import dev.triptych.core.ThrowingConsumer;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** What one check has found. Any thread may add to it. */
final class Findings {
    /** Races show only now and then. */
    private static final int ROUNDS = 10;

    /** How long to watch for what must not happen, after the last round. */
    private static final Duration AFTERMATH = Duration.ofMillis(100);

    private final Set<String> problems = Collections.synchronizedSet(new LinkedHashSet<>());
    private final List<Runnable> cleanUps = new ArrayList<>();
    private final Duration patience;
    private boolean canceled;

    private Findings(Duration patience) {
        this.patience = patience;
    }

    static void of(String pattern, Duration patience, ThrowingConsumer<Findings> round) {
        Findings findings = new Findings(patience);
        try {
            for (int i = 0; i < ROUNDS && findings.problems.isEmpty(); i++) {
                round.accept(findings);
            }
            new ManualResetEvent(false).waitOne(AFTERMATH);
        } catch (Exception e) {
            throw new AssertionError(
                    "The call threw " + e
                            + ". Only misuse may be thrown; any other failure must complete the operation.",
                    e);
        } finally {
            findings.cleanUps.forEach(Runnable::run);
        }
        List<String> found = List.of(findings.problems.toArray(String[]::new));
        if (!found.isEmpty()) {
            throw new AssertionError("The " + pattern + " contract is broken:\n- " + String.join("\n- ", found));
        }
    }

    /** From now on the operation is expected to end by being canceled. */
    Findings afterCancel() {
        canceled = true;
        return this;
    }

    Duration patience() {
        return patience;
    }

    void require(boolean holds, String otherwise) {
        if (!holds) {
            problems.add(otherwise);
        }
    }

    /** Returns whether it ended. */
    boolean requireEnd(boolean ended, String otherwise) {
        require(
                ended,
                (canceled ? "The cancellation was ignored. " : "") + otherwise + " within " + patience.toMillis()
                        + " ms.");
        return ended;
    }

    void requireCanceledIfAsked(boolean endedCanceled) {
        require(!canceled || endedCanceled, "The cancellation was ignored: the operation ended, but not as canceled.");
    }

    void finallyDo(Runnable cleanUp) {
        cleanUps.add(cleanUp);
    }
}
