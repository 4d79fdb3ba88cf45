import org.jspecify.annotations.NullMarked;

/** The Event-based Asynchronous Pattern. */
@NullMarked
module dev.triptych.eap {
    requires transitive dev.triptych.io;

    exports dev.triptych.eap;
}
