package dev.triptych.benchmarks.report;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One workload's samples: a cost for each contender in each round. The machine's speed drifts, so each ratio is taken
 * within one round, and the table gives their median and range.
 */
public final class Comparison implements Table {
    private final String title;
    private final @Nullable String baseline;
    private final Map<String, List<Map<String, Double>>> samples = new LinkedHashMap<>();

    public Comparison(String title, @Nullable String baseline) {
        this.title = title;
        this.baseline = baseline;
    }

    /** Adds a contender's figures for the next round, by column. The first is the cost that is compared. */
    public void add(String contender, Map<String, Double> figures) {
        samples.computeIfAbsent(contender, name -> new ArrayList<>()).add(figures);
    }

    @Override
    public String toMarkdown() {
        List<String> columns =
                List.copyOf(samples.values().iterator().next().get(0).keySet());
        List<Map<String, Double>> reference = samples.get(baseline);
        Stream<String> lead = reference == null ? Stream.of() : Stream.of("Lead over " + baseline);
        Figures table = new Figures(title, Stream.concat(columns.stream(), lead).toArray(String[]::new));
        samples.forEach((contender, rounds) -> {
            List<Object> cells = new ArrayList<>();
            columns.forEach(column -> cells.add(median(values(rounds, column))));
            if (reference != null) {
                cells.add(lead(values(rounds, columns.get(0)), values(reference, columns.get(0))));
            }
            table.add(contender, cells.toArray());
        });
        return table.toMarkdown();
    }

    private static String lead(double[] ours, double[] theirs) {
        double[] leads = IntStream.range(0, ours.length)
                .mapToDouble(round -> theirs[round] / ours[round])
                .sorted()
                .toArray();
        return String.format(Locale.ROOT, "%.2fx (%.2f to %.2f)", median(leads), leads[0], leads[leads.length - 1]);
    }

    private static double[] values(List<Map<String, Double>> rounds, String column) {
        return rounds.stream()
                .mapToDouble(round -> Objects.requireNonNull(round.get(column)))
                .toArray();
    }

    private static double median(double[] values) {
        return Arrays.stream(values).sorted().toArray()[values.length / 2];
    }
}
