package dev.triptych.benchmarks.echo;

import dev.triptych.benchmarks.process.CpuTime;
import dev.triptych.benchmarks.process.Jvm;
import dev.triptych.benchmarks.report.Comparison;
import dev.triptych.benchmarks.report.Turns;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;

/** Runs every echo server in a process of its own, and gives each short turns under the same load. */
public final class EchoSuite {
    private static final String BASELINE = "JDK, default group";

    /** Whole turns, so that the JIT has also seen connections open and close. */
    private static final int WARM_UP_TURNS = 12;

    private static final int WARM_UP_TURNS_UNDER_LOAD = 4;

    /** The pause is between a reply and the next request. */
    public record Load(int connections, int size, Duration pause) {
        /** Long enough for the server to accept every connection. */
        Duration settling() {
            return Duration.ofMillis(100 + connections / 10);
        }

        /** Long enough for several rounds of many connections, or for hundreds of paced requests. */
        Duration turn() {
            return Duration.ofMillis(250 + connections / 20).plus(pause.multipliedBy(500));
        }

        @Override
        public String toString() {
            return String.format(
                    Locale.ROOT,
                    "Echo, %,d B, connections: %,d%s",
                    size,
                    connections,
                    pause.isZero() ? "" : ", 1 ms apart");
        }
    }

    private EchoSuite() {}

    /** Triptych's servers are those of {@code tourJar}, as a user runs them. */
    public static Comparison run(Path tourJar, Load load) throws IOException {
        Comparison comparison = new Comparison(load.toString(), BASELINE);
        Map<String, Server> servers = new LinkedHashMap<>();
        try {
            for (var contender : commands(tourJar, Integer.toString(Math.max(load.size(), 1024)))
                    .entrySet()) {
                if (contender.getKey().equals(BASELINE) || Turns.includes(contender.getKey())) {
                    Server server = Server.start(contender.getValue());
                    servers.put(contender.getKey(), server);
                    for (int turn = 0; turn < WARM_UP_TURNS; turn++) {
                        server.measure(new Load(Math.min(load.connections(), 256), load.size(), Duration.ZERO));
                    }
                    for (int turn = 0; turn < WARM_UP_TURNS_UNDER_LOAD; turn++) {
                        server.measure(load);
                    }
                }
            }
            for (int round = 0; round < Turns.rounds(7); round++) {
                for (var server : servers.entrySet()) {
                    comparison.add(server.getKey(), server.getValue().measure(load));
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
            for (String pattern : List.of("TAP", "APM", "EAP")) {
                List<String> tour = List.of(
                        "-Dtriptych.engine=" + driver,
                        "-jar",
                        tourJar.toString(),
                        "echo",
                        "--pattern",
                        pattern,
                        "--buffer",
                        buffer);
                commands.put("Triptych " + pattern + ", " + driver, Jvm.command(Jvm.tool("java"), tour));
            }
        }
        commands.put(BASELINE, Jvm.command(JdkEchoServer.class, "default", buffer));
        commands.put("JDK, fixed group", Jvm.command(JdkEchoServer.class, "fixed", buffer));
        for (String transport : List.of("NIO", "epoll", "io_uring")) {
            commands.put("Netty " + transport, Jvm.command(NettyEchoServer.class, transport));
        }
        String jdk25 = System.getenv("JAVA25_HOME");
        if (jdk25 != null) {
            List<String> server = List.of("-cp", Jvm.classPath(), VirtualThreadEchoServer.class.getName(), buffer);
            commands.put(
                    "Virtual threads, JDK 25",
                    Jvm.command(Path.of(jdk25, "bin", "java").toString(), server));
        }
        System.getenv()
                .getOrDefault("OTHER_SERVERS", "")
                .lines()
                .map(line -> line.split("=", 2))
                .forEach(other -> commands.put(other[0], List.of(other[1].split(" ", -1))));
        return commands;
    }

    private record Server(Process process, int port) {
        static Server start(List<String> command) throws IOException {
            Process process = Jvm.start(command);
            String port = Objects.requireNonNull(process.inputReader().readLine(), () -> command + " did not start.");
            return new Server(process, Integer.parseInt(port));
        }

        Map<String, Double> measure(Load load) throws IOException {
            try (EchoLoad client = new EchoLoad(port, load.connections(), load.size(), load.pause())) {
                client.drive(load.settling());
                CpuTime before = CpuTime.of(process);
                long replies = client.drive(load.turn());
                Map<String, Double> figures = new LinkedHashMap<>();
                figures.put("Server CPU per request, us", CpuTime.of(process).nanosSince(before) / 1e3 / replies);
                figures.put("Requests/s", replies * 1e9 / load.turn().toNanos());
                figures.put("p50, us", client.latency(0.5));
                figures.put("p99, us", client.latency(0.99));
                return figures;
            }
        }
    }
}
