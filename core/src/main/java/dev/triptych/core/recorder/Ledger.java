package dev.triptych.core.recorder;

import java.util.ArrayDeque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Queue;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The operations that began while the hooks were on, and which of them are still open: pending, or owed an End. */
final class Ledger {
    /** An open operation that was collected is a bug worth showing. Only the latest of them are kept. */
    static final int MAX_LOST = 1000;

    // Guarded by this.
    private final WeakIdentityMap<Work> known = new WeakIdentityMap<>(this::lose);
    private final Set<Work> open = new LinkedHashSet<>();
    private final Queue<Work> lost = new ArrayDeque<>();

    synchronized void add(Object operation, Work work) {
        known.put(operation, work);
        open.add(work);
    }

    synchronized @Nullable Work find(@Nullable Object operation) {
        return operation == null ? null : known.get(operation);
    }

    synchronized void close(Work work) {
        open.remove(work);
    }

    /** Oldest first. */
    synchronized List<Work> open() {
        return List.copyOf(open);
    }

    private void lose(Work work) {
        if (open.contains(work)) {
            lost.add(work);
            if (lost.size() > MAX_LOST) {
                open.remove(lost.remove());
            }
        }
    }
}
