package dev.triptych.replay;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;

/** A verb, the words after it, and the steps in its braces. */
record Step(String verb, List<String> words, List<Step> body) {
    private static final Set<String> MARKS = Set.of("{", ";", "}");

    static Step parse(String line) {
        Queue<String> tokens = new ArrayDeque<>(List.of(line.split("\\s+")));
        Step step = parse(tokens, line);
        if (!tokens.isEmpty()) {
            throw malformed(line);
        }
        return step;
    }

    private static Step parse(Queue<String> tokens, String line) {
        List<String> words = new ArrayList<>();
        while (!tokens.isEmpty() && !MARKS.contains(tokens.element())) {
            words.add(tokens.remove());
        }
        List<Step> body = new ArrayList<>();
        if ("{".equals(tokens.peek())) {
            do {
                tokens.remove();
                body.add(parse(tokens, line));
            } while (";".equals(tokens.peek()));
            if (!"}".equals(tokens.poll())) {
                throw malformed(line);
            }
        }
        if (words.isEmpty()) {
            throw malformed(line);
        }
        return new Step(words.get(0), words.subList(1, words.size()), body);
    }

    private static ScriptException malformed(String line) {
        return new ScriptException("malformed step: " + line);
    }

    String word(int index) {
        if (index >= words.size()) {
            throw new ScriptException("too few arguments: " + verb + " " + String.join(" ", words));
        }
        return words.get(index);
    }

    /** The first word: what the step makes or acts on. */
    String name() {
        return word(0);
    }

    List<String> wordsAfterName() {
        return words.stream().skip(1).toList();
    }

    boolean has(String flag) {
        return words.contains(flag);
    }

    Optional<String> option(String key) {
        return words.stream()
                .filter(word -> word.startsWith(key + "="))
                .map(word -> word.substring(key.length() + 1))
                .findFirst();
    }
}
