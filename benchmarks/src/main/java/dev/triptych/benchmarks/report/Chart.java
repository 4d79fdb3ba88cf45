package dev.triptych.benchmarks.report;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Draws, for each table of a page that has a peer in it, how Triptych's first row stands against the best peer. */
public final class Chart {
    private static final Pattern ROW = Pattern.compile("\\| ([^|]+) \\|.* ([0-9.]+)x \\([^|]+\\|");
    private static final int LINE = 24;
    private static final int LEVEL = 560;
    private static final int DOUBLING = 60;

    private record Bar(String workload, String peer, double lead) {}

    private Chart() {}

    public static String of(String markdown) {
        List<Bar> bars = Stream.of(markdown.split("\n\n", -1))
                .flatMap(block -> bar(block).stream())
                .toList();
        StringBuilder svg = new StringBuilder();
        int height = (bars.size() + 2) * LINE;
        svg.append(format(
                "<svg xmlns='http://www.w3.org/2000/svg' width='980' height='%d' font-family='sans-serif' font-size='13'>",
                height));
        svg.append("<rect width='100%' height='100%' fill='white'/>\n");
        svg.append(format("<text x='%d' y='18' text-anchor='end'>the peer wins</text>", LEVEL - 8));
        svg.append(format("<text x='%d' y='18'>Triptych wins (log scale)</text>", LEVEL + 8));
        for (int i = 0; i < bars.size(); i++) {
            Bar bar = bars.get(i);
            int y = (i + 1) * LINE + 8;
            long end = LEVEL + Math.round(DOUBLING * Math.log(bar.lead()) / Math.log(2));
            svg.append(format("<text x='8' y='%d'>%s</text>", y + 12, bar.workload()));
            svg.append(format(
                    "<rect x='%d' y='%d' width='%d' height='16' fill='%s'/>",
                    Math.min(end, LEVEL), y, Math.abs(end - LEVEL), bar.lead() < 1 ? "#c2571a" : "#1f6fb2"));
            svg.append(format(
                    "<text x='%d' y='%d'>%.2fx %s</text>", Math.max(end, LEVEL) + 6, y + 12, bar.lead(), bar.peer()));
        }
        return svg.append(format("<path d='M%d 4V%d' stroke='black'/></svg>", LEVEL, height - 8))
                .toString();
    }

    private static Optional<Bar> bar(String table) {
        List<MatchResult> rows = ROW.matcher(table).results().toList();
        Optional<MatchResult> ours = rows.stream().filter(Chart::isOurs).findFirst();
        Optional<MatchResult> best =
                rows.stream().filter(row -> !isOurs(row)).max(Comparator.comparingDouble(Chart::lead));
        return ours.flatMap(row ->
                best.map(peer -> new Bar(table.split("\\|", -1)[1].strip(), peer.group(1), lead(row) / lead(peer))));
    }

    private static boolean isOurs(MatchResult row) {
        return row.group(1).toLowerCase(Locale.ROOT).startsWith("triptych");
    }

    private static double lead(MatchResult row) {
        return Double.parseDouble(row.group(2));
    }

    @SuppressWarnings("AnnotateFormatMethod")
    private static String format(String line, Object... values) {
        return String.format(Locale.ROOT, line, values) + "\n";
    }
}
