package dev.triptych.tour;

import dev.triptych.tour.files.FileException;
import dev.triptych.tour.files.TargetFile;
import dev.triptych.tour.timeline.RecordingReader;
import dev.triptych.tour.timeline.Sources;
import dev.triptych.tour.timeline.Timeline;
import dev.triptych.tour.timeline.TimelinePage;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "view", description = "Make a timeline page of a flight recording.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields
final class ViewCommand implements Callable<Integer> {
    private static final List<Path> USUAL_ROOTS =
            List.of(Path.of("src/main/java"), Path.of("src/test/java"), Path.of(""));

    @Spec
    CommandSpec spec;

    @Parameters(paramLabel = "RECORDING", description = "A file from -XX:StartFlightRecording or jcmd.")
    Path recording;

    @Option(names = "--html", paramLabel = "FILE", required = true, description = "The page to write.")
    Path html;

    @Option(
            names = "--sources",
            paramLabel = "FOLDER",
            description = "A root of source files to put in the page. May be repeated (default: src/main/java,"
                    + " src/test/java and the current folder).")
    List<Path> roots = new ArrayList<>();

    @Option(names = "--last", description = "Of a run that is too long, keep the end instead of the start.")
    boolean last;

    @Override
    public Integer call() throws IOException {
        for (Path root : roots) {
            if (!Files.isDirectory(root)) {
                throw new FileException(root + " is not a folder. Give --sources the one where the packages begin.");
            }
        }
        Timeline timeline = RecordingReader.read(recording, last);
        if (Files.exists(html) && Files.isSameFile(html, recording)) {
            throw new FileException("the page would replace the recording " + html + ". Give --html another file.");
        }
        try (TargetFile page = TargetFile.open(html)) {
            Sources sources = new Sources(roots.isEmpty() ? USUAL_ROOTS : roots);
            TimelinePage.write(page, String.valueOf(recording.getFileName()), List.of(), timeline, sources);
        }
        PrintWriter out = spec.commandLine().getOut();
        timeline.notices().forEach(out::println);
        out.println("Wrote " + timeline.steps().size() + " steps to " + html + ".");
        return 0;
    }
}
