package dev.triptych.tap;

/** Where a task is in its life. The last three are final. */
public enum TaskStatus {
    /** Made by {@link Task#create}, and not started. */
    CREATED,
    /** Waiting for something other than a scheduler: another task, I/O, a timer or its completion source. */
    WAITING_FOR_ACTIVATION,
    /** In its scheduler's queue. */
    WAITING_TO_RUN,
    RUNNING,
    /** Its body has returned, and an attached child has not finished. */
    WAITING_FOR_CHILDREN_TO_COMPLETE,
    RAN_TO_COMPLETION,
    CANCELED,
    FAULTED
}
