package dev.triptych.replay;

import java.util.ArrayList;
import java.util.List;

record Scenario(String name, List<Step> steps) {
    private static final String HEADING = "scenario ";

    static List<Scenario> parseAll(String text) {
        List<Scenario> scenarios = new ArrayList<>();
        text.replace("\uFEFF", "")
                .lines()
                .map(String::strip)
                .filter(line -> !line.isEmpty() && !line.startsWith("#"))
                .forEach(line -> {
                    if (line.startsWith(HEADING)) {
                        scenarios.add(new Scenario(line.substring(HEADING.length()), new ArrayList<>()));
                    } else if (scenarios.isEmpty()) {
                        throw new ScriptException("step before any scenario: " + line);
                    } else {
                        scenarios.get(scenarios.size() - 1).steps.add(Step.parse(line));
                    }
                });
        return scenarios;
    }
}
