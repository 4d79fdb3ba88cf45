package dev.triptych.replay;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** The lines of one scenario's trace, in their canonical order. */
final class Trace {
    private final StringBuilder text = new StringBuilder();
    private final Map<String, List<String>> eventsBySortKey = new TreeMap<>();
    private final Map<String, String> printedStates = new HashMap<>();

    void log(String owner, String event) {
        eventsBySortKey
                .computeIfAbsent(owner.startsWith("r") ? "r" : owner, key -> new ArrayList<>())
                .add(owner + " " + event);
    }

    void endStep(int number, Map<String, String> states) {
        eventsBySortKey.values().forEach(events -> events.forEach(event -> text.append(number + " " + event + "\n")));
        eventsBySortKey.clear();
        new TreeMap<>(states).forEach((name, state) -> {
            if (!state.equals(printedStates.put(name, state))) {
                text.append(number + " = " + name + " " + state + "\n");
            }
        });
    }

    String text() {
        return text.toString();
    }
}
