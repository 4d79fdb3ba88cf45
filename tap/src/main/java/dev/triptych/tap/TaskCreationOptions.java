package dev.triptych.tap;

/** How a task is scheduled, and how it relates to others. */
public enum TaskCreationOptions {
    /** Accepted for ported code. The default scheduler always starts tasks in order. */
    PREFER_FAIRNESS,
    /** The default scheduler gives the task a thread of its own. */
    LONG_RUNNING,
    /** The task whose body creates this one completes only after it, and takes on its fault. */
    ATTACHED_TO_PARENT,
    /** Tasks that the body creates are detached, whatever they ask for. */
    DENY_CHILD_ATTACH,
    /** The body sees the default scheduler as the current one. */
    HIDE_SCHEDULER,
    /** No continuation runs inside the call that completes the task. */
    RUN_CONTINUATIONS_ASYNCHRONOUSLY
}
