package dev.triptych.core.recorder;

import java.lang.ref.WeakReference;

/** What is known of one operation. It does not keep the operation alive, and can outlast it. */
final class Work {
    final long id;
    final Site origin;
    final String thread = Thread.currentThread().getName();
    final long begunAt = System.nanoTime();
    final WeakReference<Object> operation;

    volatile String label;

    /** Where its code goes on: at its last await, or else where it began. */
    volatile Site resumesAt;

    /** The id of the operation that it follows, or 0. */
    volatile long follows;

    volatile boolean completed;
    volatile boolean owesEnd;

    Work(long id, Object operation, String label, Site origin) {
        this.id = id;
        this.operation = new WeakReference<>(operation);
        this.label = label;
        this.origin = origin;
        this.resumesAt = origin;
    }

    @Override
    public String toString() {
        return label + " #" + id;
    }
}
