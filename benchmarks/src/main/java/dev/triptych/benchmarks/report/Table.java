package dev.triptych.benchmarks.report;

/** What a workload reports. */
public interface Table {
    String toMarkdown();
}
