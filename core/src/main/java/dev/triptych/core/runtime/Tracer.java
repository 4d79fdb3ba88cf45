package dev.triptych.core.runtime;

import org.jspecify.annotations.Nullable;

/**
 * What the libraries tell the recorder, on the thread where it happens. This one ignores it all. An operation is a cell
 * or an {@code AsyncOperation}, and is known by its identity. No method may throw.
 */
public class Tracer {
    protected Tracer() {}

    public void begun(Object operation) {}

    /** The operation is a Begin, so its caller owes an End. */
    public void needsEnd(Object operation) {}

    public void ended(Object operation) {}

    /** The operation's code is to run next after {@code source}, or with null, after nothing that is known. */
    public void follows(Object operation, @Nullable Object source) {}

    /** The operation's method stops at the calling line, and will go on from there. */
    public void suspends(Object operation) {}

    /** Likewise, for code whose line is not on the stack. */
    public void suspendsAt(Object operation, StackTraceElement await) {}

    /** A woven method goes on. Only the next {@link #awaitReturns} on this thread has its line on the stack. */
    public void resumes(Object operation) {}

    /** The calling line is an await that is over, whether or not it had to suspend. */
    public void awaitReturns() {}

    /** The outcome is that of a cell. */
    public void completed(Object operation, Object outcome) {}

    /** Users' code is about to run for the operation. The role says which: its "callback", say. */
    public void runs(Object operation, String role) {}

    /** The stack guard sends a listener elsewhere. */
    public void deferred(Object listener) {}

    /** The item is about to join the queue, whose text names it. */
    public void queued(Object queue, Object item) {}

    public void dequeued(Object queue, Object item) {}

    /** The thread is about to block on a cell or a wait handle. */
    public void blocks(Object on) {}

    public void unblocks(Object on) {}

    /** The calling thread has stepped in for a blocked one of this pool or loop. */
    public void threadAdded(Object to) {}
}
