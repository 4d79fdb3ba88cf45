package dev.triptych.await;

import static org.assertj.core.api.Assertions.assertThat;

import dev.triptych.core.Scope;
import dev.triptych.tap.Task;
import dev.triptych.weaver.FolderWeaver;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.net.URISyntaxException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import javax.tools.ToolProvider;

/** One run of the JDK's compiler on one source file. */
public record Javac(Path folder, int status, String messages) {
    /** With the weaver on the processor path. */
    public static Javac weaving(Path folder, String className, String source, String... options) throws Exception {
        List<String> arguments = arguments(folder, className, source);
        arguments.addAll(List.of(
                "-cp", System.getProperty("java.class.path"), "-processorpath", locationOf(FolderWeaver.class)));
        arguments.addAll(List.of(options));
        ByteArrayOutputStream messages = new ByteArrayOutputStream();
        int status =
                ToolProvider.getSystemJavaCompiler().run(null, messages, messages, arguments.toArray(String[]::new));
        return new Javac(folder, status, messages.toString(StandardCharsets.UTF_8));
    }

    /** As another compiler would. It takes a process of its own, since a compiler in this one would find the weaver. */
    static Javac plain(Path folder, String className, String source) throws Exception {
        List<String> command = arguments(folder, className, source);
        command.addAll(
                0,
                List.of(
                        Path.of(System.getProperty("java.home"), "bin", "javac").toString(),
                        "-cp",
                        locationOf(Task.class) + File.pathSeparator + locationOf(Scope.class)));
        Process javac = new ProcessBuilder(command).redirectErrorStream(true).start();
        String messages = javac.inputReader().lines().collect(Collectors.joining("\n"));
        return new Javac(folder, javac.waitFor(), messages);
    }

    private static List<String> arguments(Path folder, String className, String source) throws IOException {
        Path file = Files.writeString(Files.createDirectories(folder).resolve(className + ".java"), source);
        return new ArrayList<>(List.of("-d", folder.toString(), file.toString()));
    }

    private static String locationOf(Class<?> type) throws URISyntaxException {
        return Path.of(type.getProtectionDomain().getCodeSource().getLocation().toURI())
                .toString();
    }

    /** Requires that the compile succeeded. The loader reads only a folder, so it holds nothing open. */
    public Class<?> load(String className) throws Exception {
        assertThat(status).as(messages).isZero();
        return new URLClassLoader(new URL[] {folder.toUri().toURL()}).loadClass(className);
    }
}
