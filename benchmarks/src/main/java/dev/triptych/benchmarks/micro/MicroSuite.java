package dev.triptych.benchmarks.micro;

import dev.triptych.benchmarks.report.Comparison;
import dev.triptych.benchmarks.report.Turns;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.openjdk.jmh.profile.GCProfiler;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;

/** Runs one JMH class. Its methods are the contenders, and each round forks them all afresh. */
public final class MicroSuite {
    /** The parameters that make further contenders of a method. Any other makes further tables. */
    private static final Set<String> VARIANTS = Set.of("driver", "pattern", "group", "items");

    private MicroSuite() {}

    /** With a null baseline, the tables have no ratios. */
    public static Collection<Comparison> run(Class<?> benchmark, String title, @Nullable String baseline)
            throws RunnerException {
        Map<String, Comparison> byWorkload = new LinkedHashMap<>();
        for (int round = 0; round < Turns.rounds(3); round++) {
            for (RunResult result : runOnce(benchmark)) {
                Map<String, Double> figures = new LinkedHashMap<>();
                figures.put("ns", result.getPrimaryResult().getScore());
                figures.put(
                        "Bytes",
                        Objects.requireNonNull(result.getSecondaryResults().get("gc.alloc.rate.norm"))
                                .getScore());
                byWorkload
                        .computeIfAbsent(
                                title + values(result.getParams(), false), name -> new Comparison(name, baseline))
                        .add(result.getPrimaryResult().getLabel() + values(result.getParams(), true), figures);
            }
        }
        return byWorkload.values();
    }

    private static String values(BenchmarkParams params, boolean ofVariants) {
        return params.getParamsKeys().stream()
                .filter(key -> VARIANTS.contains(key) == ofVariants)
                .map(key -> ", " + (ofVariants ? "" : key + " ") + params.getParam(key))
                .collect(Collectors.joining());
    }

    private static Collection<RunResult> runOnce(Class<?> benchmark) throws RunnerException {
        return new Runner(new OptionsBuilder()
                        .include(benchmark.getName() + "\\..*(" + Turns.contenders() + ")")
                        .mode(Mode.AverageTime)
                        .timeUnit(TimeUnit.NANOSECONDS)
                        .forks(1)
                        .jvmArgs("-Xms512m", "-Xmx512m", "-XX:+AlwaysPreTouch", "--enable-native-access=ALL-UNNAMED")
                        .warmupIterations(3)
                        .warmupTime(TimeValue.milliseconds(300))
                        .measurementIterations(2)
                        .measurementTime(TimeValue.milliseconds(200))
                        .addProfiler(GCProfiler.class)
                        .shouldFailOnError(true)
                        .verbosity(VerboseMode.SILENT)
                        .build())
                .run();
    }
}
