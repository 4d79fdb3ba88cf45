import org.jspecify.annotations.NullMarked;

/** The Event-based Asynchronous Pattern. */
@NullMarked
@SuppressWarnings("module") // the module named below is built after this one
module dev.triptych.eap {
    requires transitive dev.triptych.io;

    exports dev.triptych.eap;
    exports dev.triptych.eap.calls to
            dev.triptych.adapters;
}
