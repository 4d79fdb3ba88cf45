package dev.triptych.tour;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.SplittableRandom;
import java.util.stream.Stream;

/** The tour, run in this JVM or in one of its own. */
record Run(int status, String out, String err) {
    static Run of(Object... args) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        int status = Tour.commandLine()
                .setOut(new PrintWriter(out))
                .setErr(new PrintWriter(err))
                .execute(Stream.of(args).map(String::valueOf).toArray(String[]::new));
        return new Run(status, out.toString(), err.toString());
    }

    static Process inSmallHeap(Object... args) throws IOException {
        return ofMain(Tour.class, args);
    }

    static Process ofMain(Class<?> main, Object... args) throws IOException {
        Stream<Object> java = Stream.of(
                Path.of(System.getProperty("java.home"), "bin", "java"),
                "-Xmx16m",
                "--enable-native-access=ALL-UNNAMED",
                "-cp",
                System.getProperty("java.class.path"),
                main.getName());
        return new ProcessBuilder(Stream.concat(java, Stream.of(args))
                        .map(String::valueOf)
                        .toList())
                .redirectErrorStream(true)
                .start();
    }

    void assertComplains(String about) {
        assertThat(status).isNotZero();
        assertThat(out).isEmpty();
        assertThat(err).hasLineCount(1).startsWith("triptych: ").contains(about);
    }

    static byte[] randomBytes(int count) {
        byte[] bytes = new byte[count];
        new SplittableRandom(count).nextBytes(bytes);
        return bytes;
    }
}
