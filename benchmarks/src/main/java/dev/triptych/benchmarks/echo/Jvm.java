package dev.triptych.benchmarks.echo;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Starts another process of this JDK, on the processors that {@code SERVER_CPUS} names if it is set. */
final class Jvm {
    private Jvm() {}

    static Process start(List<String> arguments) throws IOException {
        List<String> command = new ArrayList<>();
        String cpus = System.getenv("SERVER_CPUS");
        if (cpus != null) {
            command.addAll(List.of("taskset", "-c", cpus));
        }
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(List.of("-Xms256m", "-Xmx256m", "-XX:+AlwaysPreTouch"));
        command.addAll(arguments);
        return new ProcessBuilder(command)
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
    }
}
