package dev.triptych.benchmarks.micro;

import dev.triptych.benchmarks.report.Comparison;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.profile.GCProfiler;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;

/** Runs one JMH class. Its methods are the contenders, and each round forks them all afresh. */
public final class MicroSuite {
    private static final int ROUNDS = 5;

    private MicroSuite() {}

    public static Collection<Comparison> run(Class<?> benchmark, String baseline) throws RunnerException {
        Map<String, Comparison> byWorkload = new LinkedHashMap<>();
        for (int round = 0; round < ROUNDS; round++) {
            for (RunResult result : runOnce(benchmark)) {
                var params = result.getParams();
                String workload = benchmark.getSimpleName()
                        + params.getParamsKeys().stream()
                                .map(key -> ", " + key + " " + params.getParam(key))
                                .collect(Collectors.joining());
                Map<String, Double> figures = new LinkedHashMap<>();
                figures.put("ns", result.getPrimaryResult().getScore());
                figures.put(
                        "Bytes",
                        Objects.requireNonNull(result.getSecondaryResults().get("gc.alloc.rate.norm"))
                                .getScore());
                byWorkload
                        .computeIfAbsent(workload, title -> new Comparison(title, baseline))
                        .add(result.getPrimaryResult().getLabel(), figures);
            }
        }
        return byWorkload.values();
    }

    private static Collection<RunResult> runOnce(Class<?> benchmark) throws RunnerException {
        return new Runner(new OptionsBuilder()
                        .include(benchmark.getName() + "\\.")
                        .mode(Mode.AverageTime)
                        .timeUnit(TimeUnit.NANOSECONDS)
                        .forks(1)
                        .jvmArgs("-Xms512m", "-Xmx512m", "-XX:+AlwaysPreTouch")
                        .warmupIterations(3)
                        .warmupTime(TimeValue.milliseconds(300))
                        .measurementIterations(3)
                        .measurementTime(TimeValue.milliseconds(200))
                        .addProfiler(GCProfiler.class)
                        .shouldFailOnError(true)
                        .verbosity(VerboseMode.SILENT)
                        .build())
                .run();
    }
}
