package dev.triptych.tap;

/** When and how a continuation runs. One whose condition is not met is canceled. */
public enum TaskContinuationOptions {
    /** See {@link TaskCreationOptions#PREFER_FAIRNESS}. */
    PREFER_FAIRNESS,
    /** See {@link TaskCreationOptions#LONG_RUNNING}. */
    LONG_RUNNING,
    /** See {@link TaskCreationOptions#ATTACHED_TO_PARENT}. */
    ATTACHED_TO_PARENT,
    /** See {@link TaskCreationOptions#DENY_CHILD_ATTACH}. */
    DENY_CHILD_ATTACH,
    /** See {@link TaskCreationOptions#HIDE_SCHEDULER}. */
    HIDE_SCHEDULER,
    /** See {@link TaskCreationOptions#RUN_CONTINUATIONS_ASYNCHRONOUSLY}. */
    RUN_CONTINUATIONS_ASYNCHRONOUSLY,
    /** A canceled token does not complete the continuation before its antecedent. */
    LAZY_CANCELLATION,
    /** Runs on the thread that completes the antecedent, if the scheduler and the stack guard allow. */
    EXECUTE_SYNCHRONOUSLY,
    NOT_ON_RAN_TO_COMPLETION,
    NOT_ON_FAULTED,
    NOT_ON_CANCELED,
    ONLY_ON_RAN_TO_COMPLETION,
    ONLY_ON_FAULTED,
    ONLY_ON_CANCELED
}
