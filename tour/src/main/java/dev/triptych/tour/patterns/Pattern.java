package dev.triptych.tour.patterns;

import java.util.Locale;

/** The three ways to say the same thing. */
public enum Pattern {
    APM("Begin/End", new WithBeginEnd()),
    EAP("events", new WithEvents()),
    TAP("tasks", new WithTasks());

    private final String title;

    @SuppressWarnings("ImmutableEnumChecker") // none has state
    private final Transport transport;

    Pattern(String title, Transport transport) {
        this.title = title;
        this.transport = transport;
    }

    public String title() {
        return title;
    }

    public Transport transport() {
        return transport;
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
