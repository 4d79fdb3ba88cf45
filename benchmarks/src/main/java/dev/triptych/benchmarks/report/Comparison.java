package dev.triptych.benchmarks.report;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;

/**
 * One workload's samples: a cost for each contender in each round. The machine's speed drifts, so each ratio is taken
 * within one round, and the table gives their median and range.
 */
public final class Comparison {
    private final String title;
    private final String baseline;
    private final Map<String, List<Map<String, Double>>> samples = new LinkedHashMap<>();

    public Comparison(String title, String baseline) {
        this.title = title;
        this.baseline = baseline;
    }

    /** Adds a contender's figures for the next round, by column. The first is the cost that is compared. */
    public void add(String contender, Map<String, Double> figures) {
        samples.computeIfAbsent(contender, name -> new ArrayList<>()).add(figures);
    }

    public String toMarkdown() {
        List<Map<String, Double>> reference = Objects.requireNonNull(samples.get(baseline), baseline);
        List<String> columns = List.copyOf(reference.get(0).keySet());
        StringBuilder table = new StringBuilder();
        table.append("| %s | %s | Lead over %s |\n".formatted(title, String.join(" | ", columns), baseline));
        table.append("| --- ").append("| ---: ".repeat(columns.size() + 1)).append("|\n");
        samples.forEach((contender, rounds) -> {
            table.append("| ").append(contender);
            columns.forEach(column -> table.append(" | ").append(number(median(values(rounds, column)))));
            double[] theirs = values(reference, columns.get(0));
            double[] ours = values(rounds, columns.get(0));
            double[] leads = IntStream.range(0, ours.length)
                    .mapToDouble(round -> theirs[round] / ours[round])
                    .sorted()
                    .toArray();
            table.append(String.format(
                    Locale.ROOT, " | %.2fx (%.2f to %.2f) |\n", median(leads), leads[0], leads[leads.length - 1]));
        });
        return table.toString();
    }

    private static double[] values(List<Map<String, Double>> rounds, String column) {
        return rounds.stream()
                .mapToDouble(round -> Objects.requireNonNull(round.get(column)))
                .toArray();
    }

    private static double median(double[] values) {
        return Arrays.stream(values).sorted().toArray()[values.length / 2];
    }

    private static String number(double value) {
        return String.format(Locale.ROOT, value < 100 ? "%.1f" : "%,.0f", value);
    }
}
