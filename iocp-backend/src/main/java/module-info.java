import org.jspecify.annotations.NullMarked;

/** The completion engine: handles, and the operations on them that each pattern starts in its own way. */
@NullMarked
module dev.triptych.io {
    requires com.sun.jna;
    requires transitive dev.triptych.core;

    exports dev.triptych.io;
}
