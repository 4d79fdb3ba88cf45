package dev.triptych.benchmarks;

import dev.triptych.benchmarks.echo.EchoSuite;
import dev.triptych.benchmarks.echo.ScaleSuite;
import dev.triptych.benchmarks.micro.Maps;
import dev.triptych.benchmarks.micro.MicroSuite;
import dev.triptych.benchmarks.report.Table;
import java.nio.file.Path;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;

/** Prints a table for each workload whose name contains the filter. Arguments: {@code TOUR_JAR [FILTER]}. */
public final class Benchmarks {
    private Benchmarks() {}

    public static void main(String[] args) throws Exception {
        Path tourJar = Path.of(args[0]);
        Map<String, Callable<Collection<? extends Table>>> workloads = new LinkedHashMap<>();
        workloads.put("map", () -> MicroSuite.run(Maps.class, "completableFuture"));
        workloads.put("echo-small", () -> List.of(EchoSuite.run(tourJar, 256, 64)));
        workloads.put("echo-large", () -> List.of(EchoSuite.run(tourJar, 16, 65_536)));
        workloads.put("echo-single", () -> List.of(EchoSuite.run(tourJar, 1, 64)));

        workloads.put("scale-idle", () -> List.of(ScaleSuite.idleConnections()));
        workloads.put("scale-sleeping-callback", () -> List.of(ScaleSuite.sleepingCallback()));
        workloads.put("scale-blocking-jobs", () -> List.of(ScaleSuite.blockingJobs()));

        String filter = args.length > 1 ? args[1] : "";
        var chosen = workloads.entrySet().stream()
                .filter(workload -> workload.getKey().contains(filter))
                .toList();
        if (chosen.isEmpty()) {
            System.err.println("No workload has '" + filter + "' in its name. There are: " + workloads.keySet());
            System.exit(2);
        }
        for (var workload : chosen) {
            workload.getValue().call().forEach(table -> System.out.println(table.toMarkdown()));
        }
    }
}
