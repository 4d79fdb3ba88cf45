import org.jspecify.annotations.NullMarked;

/** For tests of asynchronous code: a scheduler and a context that run only when told to, and contract checkers. */
@NullMarked
module dev.triptych.testkit {
    requires transitive dev.triptych.adapters;

    exports dev.triptych.testkit;
}
