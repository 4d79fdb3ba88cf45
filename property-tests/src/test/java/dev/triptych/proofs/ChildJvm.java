package dev.triptych.proofs;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Runs a class's main in a JVM of its own. */
public final class ChildJvm {
    private ChildJvm() {}

    static Process start(Class<?> main, String... options) throws IOException {
        List<String> command = new ArrayList<>(
                List.of(Path.of(System.getProperty("java.home"), "bin", "java").toString()));
        command.add("--enable-native-access=ALL-UNNAMED");
        command.addAll(List.of(options));
        command.addAll(List.of("-cp", System.getProperty("java.class.path"), main.getName()));
        return new ProcessBuilder(command).redirectErrorStream(true).start();
    }

    public static List<String> outputOf(Class<?> main, String... options) throws IOException {
        Process child = start(main, options);
        try {
            return child.inputReader().lines().limit(50).toList();
        } finally {
            child.destroyForcibly();
        }
    }
}
