package dev.triptych.core.recorder;

import org.jspecify.annotations.Nullable;

/** One thing that happened on the calling thread. The recorder fills it in, and hands it to JFR if that is running. */
final class Step {
    enum Kind {
        BEGUN,
        COMPLETED,
        CONTINUATION,
        CONTEXT_POST,
        QUEUED,
        DEQUEUED,
        DEFERRED,
        BLOCKED,
        UNBLOCKED,
        THREAD_ADDED,
        NAMED,
        MARK
    }

    final Kind kind;
    final long id;
    final String label;
    String detail = "";
    long related;
    int queueLength;

    /** Null for the calling line. */
    @Nullable
    Site site;

    /** Null if the stack has yet to be read. */
    @Nullable
    Caller caller;

    Step(Kind kind, long id, String label) {
        this.kind = kind;
        this.id = id;
        this.label = label;
    }
}
