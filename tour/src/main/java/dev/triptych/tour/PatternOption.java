package dev.triptych.tour;

import dev.triptych.tour.patterns.Pattern;
import picocli.CommandLine.Option;

/** The option that picks a pattern. */
final class PatternOption {
    @Option(names = "--pattern", paramLabel = "apm|eap|tap", description = "Begin/End, events or tasks (default: tap).")
    Pattern pattern = Pattern.TAP;
}
