package dev.triptych.eap.calls;

import org.jspecify.annotations.Nullable;

/**
 * A handler that is also the user state of one call, and wants only that call's completion. An event source finds it in
 * the event's arguments instead of in its list, so each of any number of overlapping calls takes constant time.
 */
public abstract class Addressee {
    /** The source that it is subscribed to, which writes this under its own lock. */
    public volatile @Nullable Object source;

    protected Addressee() {}
}
