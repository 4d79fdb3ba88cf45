package dev.triptych.tour;

import dev.triptych.io.Engine;
import dev.triptych.tour.copy.LoopbackCopy;
import dev.triptych.tour.patterns.Pattern;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.SplittableRandom;
import java.util.concurrent.Callable;
import java.util.zip.CRC32C;
import java.util.zip.CheckedInputStream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

@Command(name = "demo", description = "Copy generated data by each pattern, and print checksums and speeds.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields
final class DemoCommand implements Callable<Integer> {
    private static final int MEBIBYTES = 64;
    private static final String ROW = "%-16s %-9s %s%n";

    @Spec
    CommandSpec spec;

    @Override
    public Integer call() throws IOException {
        PrintWriter out = spec.commandLine().getOut();
        Path source = Files.createTempFile("triptych-source", ".bin");
        Path target = Files.createTempFile("triptych-copy", ".bin");
        try {
            generate(source);
            String expected = checksum(source);
            out.printf(
                    "Sending %d MiB from a file, through a loopback socket, into a file. Driver: %s%n%n",
                    MEBIBYTES, Engine.shared().driverName());
            out.printf(ROW, "pattern", "CRC-32C", "speed");
            out.printf(ROW, "(source)", expected, "");
            for (Pattern pattern : Pattern.values()) {
                copy(pattern, source, target, expected, out);
            }
            out.printf("%nAll three copies match. Next: java -jar tour/target/triptych.jar --help%n");
            return 0;
        } finally {
            Files.deleteIfExists(source);
            Files.deleteIfExists(target);
        }
    }

    private static void copy(Pattern pattern, Path source, Path target, String expected, PrintWriter out)
            throws IOException {
        Files.deleteIfExists(target);
        long start = System.nanoTime();
        new LoopbackCopy(pattern.transport(), CopyCommand.DEFAULT_BUFFER).copy(source, target, written -> {});
        double seconds = (System.nanoTime() - start) / 1e9;
        String actual = checksum(target);
        out.printf(ROW, pattern + " (" + pattern.title() + ")", actual, Math.round(MEBIBYTES / seconds) + " MiB/s");
        if (!actual.equals(expected)) {
            throw new IOException("the copy by " + pattern.title() + " differs from its source.");
        }
    }

    private static void generate(Path file) throws IOException {
        SplittableRandom random = new SplittableRandom();
        byte[] block = new byte[1 << 20];
        try (OutputStream out = Files.newOutputStream(file)) {
            for (int i = 0; i < MEBIBYTES; i++) {
                random.nextBytes(block);
                out.write(block);
            }
        }
    }

    private static String checksum(Path file) throws IOException {
        try (CheckedInputStream in = new CheckedInputStream(Files.newInputStream(file), new CRC32C())) {
            in.transferTo(OutputStream.nullOutputStream());
            return HexFormat.of().toHexDigits((int) in.getChecksum().getValue());
        }
    }
}
