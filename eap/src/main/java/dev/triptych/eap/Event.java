package dev.triptych.eap;

import dev.triptych.core.ThrowingConsumer;

/**
 * An event that can be subscribed to. Handlers run in the order they were added, and one added twice runs twice. Each
 * evaluation of a lambda or method reference makes a new object, so keep the handler if you mean to remove it.
 *
 * <p><b>Thread:</b> callable from any thread. A raise that has begun does not see later changes.
 */
public interface Event<A> {
    void add(EventHandler<? super A> handler);

    /** Adds a handler that has no use for the sender. */
    void add(ThrowingConsumer<? super A> handler);

    /** Removes the latest addition of {@code handler}, and returns whether there was one. */
    boolean remove(EventHandler<? super A> handler);

    /** Removes the latest addition of {@code handler}, and returns whether there was one. */
    boolean remove(ThrowingConsumer<? super A> handler);
}
