package dev.triptych.benchmarks.report;

import java.util.Locale;

/** Named rows of figures. */
public final class Figures implements Table {
    private final StringBuilder text = new StringBuilder();

    public Figures(String title, String... columns) {
        add(title, (Object[]) columns);
        text.append("| --- ").append("| ---: ".repeat(columns.length)).append("|\n");
    }

    public void add(String name, Object... cells) {
        text.append("| ").append(name);
        for (Object cell : cells) {
            text.append(" | ")
                    .append(
                            cell instanceof Double value
                                    ? String.format(Locale.ROOT, value < 100 ? "%.1f" : "%,.0f", value)
                                    : cell);
        }
        text.append(" |\n");
    }

    @Override
    public String toMarkdown() {
        return text.toString();
    }
}
