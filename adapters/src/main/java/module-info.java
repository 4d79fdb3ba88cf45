import org.jspecify.annotations.NullMarked;

/** Joins the three patterns to each other, to callback APIs, to Flow and to Vavr. */
@NullMarked
module dev.triptych.adapters {
    requires transitive dev.triptych.apm;
    requires transitive dev.triptych.eap;
    requires transitive dev.triptych.tap;
    requires transitive io.vavr;

    exports dev.triptych.adapters;
}
