package dev.triptych.benchmarks.startup;

import dev.triptych.benchmarks.process.Jvm;
import dev.triptych.benchmarks.report.Comparison;
import dev.triptych.benchmarks.report.Turns;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** What a process takes from its launch to its first output, or else its exit. */
public final class StartupSuite {
    private static final int METHODS = 1000;

    private StartupSuite() {}

    public static List<Comparison> firstCompletion() throws Exception {
        Map<String, List<String>> jobs = new LinkedHashMap<>();
        jobs.put("Triptych", program("task", "auto"));
        jobs.put("CompletableFuture", program("future", "auto"));
        Map<String, List<String>> connects = new LinkedHashMap<>();
        connects.put("Triptych, uring", program("socket", "uring"));
        connects.put("Triptych, nio", program("socket", "nio"));
        connects.put("JDK channel", program("channel", "auto"));
        return List.of(
                time("Start-up and one job", "CompletableFuture", jobs),
                time("Start-up and one connect", "JDK channel", connects));
    }

    /** The worst case for the weaver: a class in which every method awaits. */
    public static Comparison compile(Path weaverJar, Path folder) throws Exception {
        Path source = Files.createDirectories(folder).resolve("Many.java");
        Files.writeString(
                source,
                IntStream.range(0, METHODS)
                        .mapToObj(i -> "Task<Integer> m" + i
                                + "(Task<Integer> t) { int n = await(t); return Task.fromResult(n + await(t)); }")
                        .collect(Collectors.joining(
                                "\n",
                                "import dev.triptych.tap.*; import static dev.triptych.tap.Async.await; class Many {",
                                "}")));
        Map<String, List<String>> commands = new LinkedHashMap<>();
        commands.put("javac with the weaver", javac(source, "-processorpath", weaverJar.toString()));
        commands.put("javac alone", javac(source, "-processorpath", folder.toString()));
        return time("Compiling 1,000 methods that all await", "javac alone", commands);
    }

    private static List<String> program(String kind, String driver) {
        return List.of(
                Jvm.tool("java"),
                "-Dtriptych.engine=" + driver,
                "-cp",
                Jvm.classPath(),
                FirstCompletion.class.getName(),
                kind);
    }

    private static List<String> javac(Path source, String option, String value) {
        return List.of(Jvm.tool("javac"), "-cp", Jvm.classPath(), option, value, source.toString());
    }

    private static Comparison time(String title, String baseline, Map<String, List<String>> commands) throws Exception {
        Comparison comparison = new Comparison(title, baseline);
        for (int round = 0; round < Turns.rounds(5); round++) {
            for (var command : commands.entrySet()) {
                long start = System.nanoTime();
                Process process = new ProcessBuilder(command.getValue())
                        .redirectError(ProcessBuilder.Redirect.INHERIT)
                        .start();
                process.inputReader().readLine();
                comparison.add(command.getKey(), Map.of("ms", (System.nanoTime() - start) / 1e6));
                if (process.waitFor() != 0) {
                    throw new IOException(command.getKey() + " failed.");
                }
            }
        }
        return comparison;
    }
}
