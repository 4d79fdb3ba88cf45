package dev.triptych.benchmarks;

import dev.triptych.benchmarks.echo.EchoSuite;
import dev.triptych.benchmarks.echo.ScaleSuite;
import dev.triptych.benchmarks.io.FileReads;
import dev.triptych.benchmarks.io.OneByteReads;
import dev.triptych.benchmarks.io.Transports;
import dev.triptych.benchmarks.micro.Adapters;
import dev.triptych.benchmarks.micro.AllOf;
import dev.triptych.benchmarks.micro.FinishedSteps;
import dev.triptych.benchmarks.micro.Growth;
import dev.triptych.benchmarks.micro.Jobs;
import dev.triptych.benchmarks.micro.Maps;
import dev.triptych.benchmarks.micro.MicroSuite;
import dev.triptych.benchmarks.micro.Primitives;
import dev.triptych.benchmarks.micro.Suspensions;
import dev.triptych.benchmarks.micro.Timeouts;
import dev.triptych.benchmarks.report.Chart;
import dev.triptych.benchmarks.report.Comparison;
import dev.triptych.benchmarks.report.Table;
import dev.triptych.benchmarks.startup.StartupSuite;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.regex.Pattern;

/**
 * Prints the tables of each workload whose name matches the filter, or with the filter {@code chart} redraws the chart
 * of the performance page from its tables. It runs in the project's folder. Argument: {@code [FILTER]}.
 */
public final class Benchmarks {
    private static final Path TOUR = Path.of("tour/target/triptych.jar");
    private static final String FUTURE = "completableFuture";

    private Benchmarks() {}

    public static void main(String[] args) throws Exception {
        String filter = args.length > 0 ? args[0] : "";
        if (filter.equals("chart")) {
            Files.writeString(
                    Path.of("docs/performance.svg"), Chart.of(Files.readString(Path.of("docs/performance.md"))));
            return;
        }
        var workloads = workloads();
        List<String> chosen = workloads.keySet().stream()
                .filter(Pattern.compile(filter).asPredicate())
                .toList();
        if (chosen.isEmpty()) {
            System.err.println("No workload has '" + filter + "' in its name. There are: " + workloads.keySet());
            System.exit(2);
        }
        for (String name : chosen) {
            Objects.requireNonNull(workloads.get(name)).call().forEach(table -> System.out.println(table.toMarkdown()));
        }
    }

    private static Map<String, Callable<Collection<? extends Table>>> workloads() {
        Map<String, Callable<Collection<? extends Table>>> all = new LinkedHashMap<>();
        all.put("task-map", () -> MicroSuite.run(Maps.class, "Maps", FUTURE));
        all.put("task-all", () -> MicroSuite.run(AllOf.class, "All of 1,000, per input", "guava"));
        all.put("task-loop", () -> MicroSuite.run(FinishedSteps.class, "Loop of finished steps", FUTURE));
        all.put("task-suspend", () -> MicroSuite.run(Suspensions.class, "An await that suspends", "eaAsync"));
        all.put("task-jobs", () -> MicroSuite.run(Jobs.class, "Tiny jobs", FUTURE));
        all.put("task-timeout", () -> MicroSuite.run(Timeouts.class, "Timeout set and canceled", FUTURE));
        all.put("primitives", () -> MicroSuite.run(Primitives.class, "Primitives", null));
        all.put("adapters", () -> MicroSuite.run(Adapters.class, "Patterns and adapters", null));
        all.put("growth", () -> MicroSuite.run(Growth.class, "Cost per item", "triptych, 100000"));
        all.put("io-byte", () -> MicroSuite.run(OneByteReads.class, "One-byte reads of waiting data", "jdk, fixed"));
        all.put("io-file", () -> MicroSuite.run(FileReads.class, "4 KiB reads of a cached file", "jdk, fixed"));
        all.put("io-other", () -> MicroSuite.run(Transports.class, "Other handles", "triptych, uring, TAP"));
        all.put("echo-small", () -> echo(256, 64, Duration.ZERO));
        all.put("echo-many", () -> echo(5000, 64, Duration.ZERO));
        all.put("echo-large", () -> echo(16, 65_536, Duration.ZERO));
        all.put("echo-single", () -> echo(1, 64, Duration.ZERO));
        all.put("echo-paced", () -> echo(1, 64, Duration.ofMillis(1)));
        all.put("scale-idle", () -> List.of(ScaleSuite.idleConnections()));
        all.put("scale-sleeping-callback", () -> List.of(ScaleSuite.sleepingCallback()));
        all.put("scale-blocking-jobs", () -> List.of(ScaleSuite.blockingJobs()));
        all.put("start-up", StartupSuite::firstCompletion);
        all.put(
                "compile",
                () -> List.of(StartupSuite.compile(
                        Path.of(System.getProperty("weaver.jar")), Path.of("benchmarks/target/compiled"))));
        return all;
    }

    private static List<Comparison> echo(int connections, int size, Duration pause) throws IOException {
        return List.of(EchoSuite.run(TOUR, new EchoSuite.Load(connections, size, pause)));
    }
}
