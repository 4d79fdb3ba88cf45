package dev.triptych.tap;

import dev.triptych.core.cell.Failure;
import dev.triptych.core.cell.Listener;
import dev.triptych.core.runtime.ThreadState;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The attached children of one task. The parent completes when its body and all of them have. This object's lock
 * guards its fields and those of its links.
 */
final class Children {
    private final BodyTask<?> parent;
    private final Set<Link> pending = new HashSet<>();
    private final List<Link> faulted = new ArrayList<>();
    private @Nullable Object parentOutcome;

    Children(BodyTask<?> parent) {
        this.parent = parent;
    }

    /** Attaches a new task to the one that is running, if the first asks for that and the second allows it. */
    static @Nullable Link attachIfAsked(Task<?> child, int options) {
        BodyTask<?> running = Options.has(options, TaskCreationOptions.ATTACHED_TO_PARENT) ? BodyTask.current() : null;
        Children children = running == null ? null : running.children();
        return children == null ? null : children.add(child);
    }

    private synchronized Link add(Task<?> child) {
        Link link = new Link(child);
        pending.add(link);
        child.listen(link);
        return link;
    }

    void parentReturned(Object outcome) {
        update(() -> parentOutcome = outcome);
    }

    synchronized List<Task<?>> pending() {
        return pending.stream().<Task<?>>map(link -> link.child).toList();
    }

    /** Makes a change under the lock, and completes the parent if that was the last thing it waited for. */
    private void update(Runnable change) {
        Object outcome;
        synchronized (this) {
            change.run();
            if (parentOutcome == null || !pending.isEmpty()) {
                return;
            }
            outcome = withChildFaults(parentOutcome);
        }
        parent.end(outcome);
    }

    private Object withChildFaults(Object own) {
        faulted.removeIf(link -> link.seenByParent);
        if (faulted.isEmpty()) {
            return own;
        }
        List<Throwable> errors = new ArrayList<>();
        if (own instanceof Failure failure && !failure.isCancellation()) {
            errors.addAll(failure.observe());
        }
        faulted.forEach(link -> errors.add(link.child.exception()));
        return Failure.fault(errors);
    }

    final class Link extends Listener {
        private final Task<?> child;
        private boolean seenByParent;

        private Link(Task<?> child) {
            this.child = child;
        }

        /** A fault that the parent's own body caught from {@code result()} is not raised again. */
        void noteFailureSeen() {
            if (BodyTask.current() == parent) {
                synchronized (Children.this) {
                    seenByParent = true;
                }
            }
        }

        @Override
        protected @Nullable Object onSettled(Object outcome, ThreadState thread) {
            update(() -> {
                pending.remove(this);
                if (child.isFaulted()) {
                    faulted.add(this);
                }
            });
            return null;
        }
    }
}
