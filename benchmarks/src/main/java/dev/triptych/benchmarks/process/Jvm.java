package dev.triptych.benchmarks.process;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Starts other Java processes. */
public final class Jvm {
    private Jvm() {}

    /** One of this JDK's programs. */
    public static String tool(String name) {
        return Path.of(System.getProperty("java.home"), "bin", name).toString();
    }

    public static String classPath() {
        return System.getProperty("java.class.path");
    }

    /** The command that runs a class of this program with a fixed heap. */
    public static List<String> command(Class<?> main, String... arguments) {
        return command(
                tool("java"),
                Stream.concat(Stream.of("-cp", classPath(), main.getName()), Stream.of(arguments))
                        .toList());
    }

    public static List<String> command(String java, List<String> arguments) {
        Stream<String> fixed =
                Stream.of(java, "-Xms256m", "-Xmx256m", "-XX:+AlwaysPreTouch", "-XX:MaxDirectMemorySize=1g");
        return Stream.concat(fixed, arguments.stream()).toList();
    }

    /** Starts a process, on the processors that {@code SERVER_CPUS} names if it is set. */
    public static Process start(List<String> command) throws IOException {
        String cpus = System.getenv("SERVER_CPUS");
        Stream<String> pinning = cpus == null ? Stream.of() : Stream.of("taskset", "-c", cpus);
        return new ProcessBuilder(Stream.concat(pinning, command.stream()).toList())
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
    }
}
