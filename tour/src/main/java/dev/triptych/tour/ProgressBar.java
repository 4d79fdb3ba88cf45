package dev.triptych.tour;

import java.io.PrintWriter;

/** One line of a terminal that fills up. It redraws only when the percentage changes. */
final class ProgressBar implements AutoCloseable {
    private static final int WIDTH = 40;

    private final PrintWriter terminal;
    private final long total;
    private long done;
    private int shown = -1;

    /** With a total of 0, as a pipe has, nothing is drawn. */
    ProgressBar(PrintWriter terminal, long total) {
        this.terminal = terminal;
        this.total = total;
    }

    synchronized void advance(long amount) {
        done += amount;
        int percent = total == 0 ? -1 : (int) Math.min(100, done * 100 / total);
        if (percent != shown) {
            shown = percent;
            int filled = percent * WIDTH / 100;
            terminal.print("\r[" + "#".repeat(filled) + "-".repeat(WIDTH - filled) + "] " + percent + "%");
            terminal.flush();
        }
    }

    @Override
    public synchronized void close() {
        if (shown >= 0) {
            terminal.println();
        }
    }
}
