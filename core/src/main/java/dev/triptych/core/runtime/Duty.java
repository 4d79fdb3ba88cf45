package dev.triptych.core.runtime;

/**
 * Something that other work is waiting for a thread to get back to: an I/O loop, a slot of a completion port, the
 * rest of a task's continuations. A thread hands its duties over before it blocks. Only that thread calls these.
 */
public interface Duty {
    /** The thread is about to block. May be called again before {@link #resume}. */
    void handOver();

    /** The thread runs again. */
    default void resume() {}
}
