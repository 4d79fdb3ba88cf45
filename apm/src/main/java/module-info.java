import org.jspecify.annotations.NullMarked;

/** The Begin/End pattern, which .NET calls the Asynchronous Programming Model. */
@NullMarked
module dev.triptych.apm {
    requires transitive dev.triptych.io;

    exports dev.triptych.apm;
}
