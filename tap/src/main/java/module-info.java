import org.jspecify.annotations.NullMarked;

/** The Task-based Asynchronous Pattern. */
@NullMarked
module dev.triptych.tap {
    requires transitive dev.triptych.io;

    exports dev.triptych.tap;
    exports dev.triptych.tap.sync;
}
