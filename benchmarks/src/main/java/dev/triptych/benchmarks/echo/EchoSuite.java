package dev.triptych.benchmarks.echo;

import dev.triptych.benchmarks.report.Comparison;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Runs every echo server in a process of its own, and gives each short turns under the same load. */
public final class EchoSuite {
    private static final String BASELINE = "JDK, fixed group";
    private static final int ROUNDS = 15;

    /** Whole turns, so that the JIT has also seen connections open and close. */
    private static final int WARM_UP_TURNS = 10;

    private static final Duration SETTLE = Duration.ofMillis(100);
    private static final Duration TURN = Duration.ofMillis(500);

    private EchoSuite() {}

    /** Triptych's servers are those of {@code tourJar}, as a user runs them. */
    public static Comparison run(Path tourJar, int connections, int size) throws IOException {
        Comparison comparison = new Comparison("Echo, %,d B, connections: %,d".formatted(size, connections), BASELINE);
        Map<String, Server> servers = new LinkedHashMap<>();
        try {
            for (var contender :
                    commands(tourJar, Integer.toString(Math.max(size, 1024))).entrySet()) {
                Server server = Server.start(contender.getValue());
                servers.put(contender.getKey(), server);
                for (int turn = 0; turn < WARM_UP_TURNS; turn++) {
                    server.measure(connections, size);
                }
            }
            for (int round = 0; round < ROUNDS; round++) {
                for (var server : servers.entrySet()) {
                    comparison.add(server.getKey(), server.getValue().measure(connections, size));
                }
            }
        } finally {
            servers.values().forEach(server -> server.process().destroyForcibly());
        }
        return comparison;
    }

    private static Map<String, List<String>> commands(Path tourJar, String buffer) {
        Map<String, List<String>> commands = new LinkedHashMap<>();
        for (String driver : ScaleSuite.drivers()) {
            for (String pattern : List.of("APM", "EAP", "TAP")) {
                commands.put(
                        "Triptych " + pattern + ", " + driver,
                        List.of(
                                "-Dtriptych.engine=" + driver,
                                "-jar",
                                tourJar.toString(),
                                "echo",
                                "--pattern",
                                pattern,
                                "--buffer",
                                buffer));
            }
        }
        String path = System.getProperty("java.class.path");
        commands.put(BASELINE, List.of("-cp", path, JdkEchoServer.class.getName(), "fixed", buffer));
        commands.put("JDK, default group", List.of("-cp", path, JdkEchoServer.class.getName(), "default", buffer));
        commands.put("Netty NIO", List.of("-cp", path, NettyEchoServer.class.getName()));
        return commands;
    }

    private record Server(Process process, int port) {
        static Server start(List<String> arguments) throws IOException {
            Process process = Jvm.start(arguments);
            String port = Objects.requireNonNull(process.inputReader().readLine(), () -> arguments + " did not start.");
            return new Server(process, Integer.parseInt(port));
        }

        Map<String, Double> measure(int connections, int size) throws IOException {
            try (EchoLoad load = new EchoLoad(port, connections, size)) {
                load.drive(SETTLE);
                Duration before = cpu();
                long replies = load.drive(TURN);
                Map<String, Double> figures = new LinkedHashMap<>();
                figures.put("Server CPU per request, us", cpu().minus(before).toNanos() / 1e3 / replies);
                figures.put("Requests/s", replies * 1e9 / TURN.toNanos());
                figures.put("p50, us", load.latency(0.5));
                figures.put("p99, us", load.latency(0.99));
                return figures;
            }
        }

        private Duration cpu() {
            return process.info().totalCpuDuration().orElseThrow();
        }
    }
}
