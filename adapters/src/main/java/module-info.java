import org.jspecify.annotations.NullMarked;

/** Joins the three patterns to each other. */
@NullMarked
module dev.triptych.adapters {
    requires transitive dev.triptych.apm;
    requires transitive dev.triptych.eap;
    requires transitive dev.triptych.tap;

    exports dev.triptych.adapters;
}
