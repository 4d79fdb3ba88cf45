package dev.triptych.core.cell;

import dev.triptych.core.SynchronizationContext;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;

/** Follows {@link Cell#awaited} links to tell whether the calling thread would wait for a cell forever. */
final class Deadlocks {
    private Deadlocks() {}

    /** A depth-first search without recursion, since a chain may be a million cells long. */
    static void check(Cell root) {
        if (root.awaited() == null) {
            return;
        }
        // True while the search is below a cell, and false once it has left it.
        IdentityHashMap<Cell, Boolean> onPath = new IdentityHashMap<>();
        Deque<Object> work = new ArrayDeque<>(List.of(root));
        for (Object link = work.poll(); link != null; link = work.poll()) {
            if (link instanceof Leave leave) {
                onPath.put(leave.cell(), false);
            } else if (link instanceof List<?> all) {
                all.forEach(work::push);
            } else if (link instanceof Cell cell) {
                visit(cell, onPath, work);
            } else if (link instanceof Dependent dependent) {
                Optional.ofNullable(dependent.awaited()).ifPresent(work::push);
            } else {
                checkResource(link, root);
            }
        }
    }

    private static void visit(Cell cell, IdentityHashMap<Cell, Boolean> onPath, Deque<Object> work) {
        Object awaited = cell.awaited();
        if (awaited == null || cell.outcome() != null) {
            return;
        }
        Boolean seen = onPath.putIfAbsent(cell, true);
        if (seen == null) {
            work.push(new Leave(cell));
            work.push(awaited);
        } else if (seen) {
            throw new IllegalStateException("Deadlock: this wait is for a task that depends on its own result."
                    + " Break the cycle: a continuation must not return a task that waits for it.");
        }
    }

    private static void checkResource(Object link, Cell root) {
        if (root.outcome() != null) {
            return;
        }
        if (link.equals(Thread.currentThread())) {
            throw new IllegalStateException("Deadlock: this thread would block on a task that it is itself running."
                    + " Continue from the task with await, map or continueWith instead of waiting for it.");
        }
        if ((link instanceof SynchronizationContext context && context.isOnItsThread())
                || (link instanceof Resource resource && resource.isKeptByCurrentThread())) {
            throw new IllegalStateException("Deadlock: this thread would block on work that must run on " + link
                    + ", which needs this same thread. Continue with await, a continuation or a callback instead of"
                    + " blocking, or keep the work off the context, as configureAwait(false) does.");
        }
    }

    private record Leave(Cell cell) {}
}
