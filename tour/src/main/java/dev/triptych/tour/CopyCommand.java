package dev.triptych.tour;

import dev.triptych.tour.copy.LoopbackCopy;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "copy", description = "Send a file through a loopback connection into TARGET.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields
final class CopyCommand implements Callable<Integer> {
    static final int DEFAULT_BUFFER = 256 * 1024;

    @Spec
    CommandSpec spec;

    @Parameters(index = "0", paramLabel = "SOURCE", description = "The file to read.")
    Path source;

    @Parameters(
            index = "1",
            paramLabel = "TARGET",
            description = "The file to write. It is replaced only by a whole copy.")
    Path target;

    @Mixin
    PatternOption chosen;

    @Option(
            names = "--buffer",
            paramLabel = "BYTES",
            converter = Numbers.BufferSize.class,
            description = "The most to move at a time, up to 16 MiB (default: ${DEFAULT-VALUE}).")
    int buffer = DEFAULT_BUFFER;

    @Override
    @SuppressWarnings("SystemConsoleNull") // only JDK 22 to 24 have a console without a terminal
    public Integer call() throws IOException {
        PrintWriter out = spec.commandLine().getOut();
        PrintWriter terminal = System.console() != null ? out : new PrintWriter(java.io.Writer.nullWriter());
        long bytes;
        try (ProgressBar bar = new ProgressBar(terminal, source.toFile().length())) {
            bytes = new LoopbackCopy(chosen.pattern.transport(), buffer).copy(source, target, bar::advance);
        }
        out.println("Copied " + bytes + " bytes by " + chosen.pattern.title() + ".");
        return 0;
    }
}
