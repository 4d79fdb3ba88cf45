package dev.triptych.core.runtime;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A doubly linked list whose elements are its own links, so that removal takes constant time and nothing is
 * allocated. An element is in at most one chain. Not thread-safe: the owner's lock guards the chain and its links.
 */
public final class Chain<N extends Chain.Link<N>> {
    /** What an element of a chain extends. */
    public abstract static class Link<N extends Link<N>> {
        @Nullable
        N previous;

        @Nullable
        N next;
    }

    private @Nullable N first;
    private @Nullable N last;

    public boolean isEmpty() {
        return first == null;
    }

    public @Nullable N first() {
        return first;
    }

    public @Nullable N last() {
        return last;
    }

    public void addLast(N element) {
        element.previous = last;
        if (last == null) {
            first = element;
        } else {
            last.next = element;
        }
        last = element;
    }

    public boolean contains(N element) {
        return element.previous != null || first == element;
    }

    /** Returns whether the element was in the chain. */
    public boolean remove(N element) {
        if (!contains(element)) {
            return false;
        }
        if (element.previous == null) {
            first = element.next;
        } else {
            element.previous.next = element.next;
        }
        if (element.next == null) {
            last = element.previous;
        } else {
            element.next.previous = element.previous;
        }
        element.previous = null;
        element.next = null;
        return true;
    }

    /** A copy of the elements, oldest first. */
    public List<N> toList() {
        List<N> elements = new ArrayList<>();
        for (N element = first; element != null; element = element.next) {
            elements.add(element);
        }
        return elements;
    }
}
