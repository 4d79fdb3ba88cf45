import org.jspecify.annotations.NullMarked;

/** What all three patterns share: cancellation, contexts, waiting, clocks, the completion port and the thread pool. */
@NullMarked
@SuppressWarnings("module") // the modules named below are built after this one
module dev.triptych.core {
    requires static java.desktop;
    requires static java.management;
    requires static jdk.jfr;
    requires static transitive org.jspecify;

    exports dev.triptych.core;
    exports dev.triptych.core.diagnostics;
    exports dev.triptych.core.cell to
            dev.triptych.apm,
            dev.triptych.eap,
            dev.triptych.tap,
            dev.triptych.adapters;
    exports dev.triptych.core.runtime to
            dev.triptych.io,
            dev.triptych.apm,
            dev.triptych.eap,
            dev.triptych.tap,
            dev.triptych.adapters;
}
