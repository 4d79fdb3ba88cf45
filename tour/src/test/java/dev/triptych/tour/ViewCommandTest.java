package dev.triptych.tour;

import static org.assertj.core.api.Assertions.assertThat;

import dev.triptych.tour.timeline.Sources;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.List;
import jdk.jfr.Recording;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Records
class ViewCommandTest {
    /** JFR does not close a file whose header it refuses, so Windows could not delete a temporary folder with one. */
    private static final Path KEPT_OPEN = Path.of("target");

    @TempDir
    static Path folder;

    private static Path recording;

    @BeforeAll
    static void record() throws Exception {
        recording = Recordings.ofMarks(folder.resolve("a run #1 & 100%.jfr"), 3);
    }

    private static void assertRefused(Path input, String about) throws IOException {
        Path page = Files.writeString(folder.resolve("kept.html"), "an earlier page");

        Run.of("view", input, "--html", page).assertComplains(about);
        assertThat(page).hasContent("an earlier page");
    }

    @Test
    void thePageHoldsTheStepsAndTheSourceThatTheyName() {
        Path page = folder.resolve("odd 'name' #2.html");

        assertThat(Run.of("view", recording, "--html", page).out()).startsWith("Wrote 3 steps");
        assertThat(page).content().contains("mark 3", "final class Recordings").doesNotContain("class ViewCommandTest");
    }

    @Test
    void sourcesComeOnlyFromTheFoldersGiven() {
        Path page = folder.resolve("bare.html");

        assertThat(Run.of("view", recording, "--html", page, "--sources", folder)
                        .status())
                .isZero();
        assertThat(page).content().contains("mark 3").doesNotContain("final class Recordings");
        Run.of("view", recording, "--html", page, "--sources", folder.resolve("none"))
                .assertComplains("not a folder");
    }

    @Test
    void aRecordingCannotNameAFileAboveTheSources() throws IOException {
        Path root = Files.createDirectories(folder.resolve("root"));
        Path outside = Files.writeString(folder.resolve("Outside.java"), "class Outside {}");
        Files.writeString(root.resolve("notes.txt"), "not source");
        Sources sources = new Sources(List.of(root));

        assertThat(List.of("../Outside.java", outside.toString(), "notes.txt", ""))
                .flatMap(sources::linesOf)
                .isEmpty();
    }

    @Test
    void whatIsNoRecordingIsNamedAndTheOldPageKept() throws IOException {
        byte[] whole = Files.readAllBytes(recording);

        assertRefused(folder.resolve("missing.jfr"), "no such file");
        assertRefused(folder, "is a folder");
        assertRefused(Files.write(folder.resolve("empty.jfr"), new byte[0]), "is empty");
        assertRefused(
                Files.write(KEPT_OPEN.resolve("foreign.jfr"), Run.randomBytes(5000)), "not a whole flight recording");
        for (int length : new int[] {3, 70, whole.length / 2}) {
            assertRefused(
                    Files.write(KEPT_OPEN.resolve("cut-" + length + ".jfr"), Arrays.copyOf(whole, length)),
                    "not a whole flight");
        }
    }

    @Test
    void aRecordingOfAnotherProgramSaysHowToGetTheEvents() throws Exception {
        try (Recording other = new Recording()) {
            other.disable("triptych.PendingWork");
            other.start();
            other.stop();
            other.dump(folder.resolve("other.jfr"));
        }

        assertRefused(folder.resolve("other.jfr"), "-Dtriptych.jfr=true");
    }

    @Test
    void aRecordingOfAHangPointsToItsDump() throws Exception {
        assertRefused(Recordings.ofMarks(folder.resolve("hang.jfr"), 0), "jfr print --events triptych.PendingWork");
    }

    @Test
    void theWholeChunksOfADamagedRecordingAreShown() throws IOException {
        byte[] chunk = Files.readAllBytes(recording);
        // JFR's parser reads one event ahead, so the damage costs the last event before it.
        Path damaged = Files.write(folder.resolve("damaged.jfr"), chunk);
        Files.write(damaged, Arrays.copyOf(chunk, chunk.length / 2), StandardOpenOption.APPEND);

        assertThat(Run.of("view", damaged, "--html", folder.resolve("damaged.html"))
                        .out())
                .contains("damaged.")
                .containsPattern("Wrote [23] steps");
    }

    @Test
    void aPageThatCannotBeWrittenIsNamedAndTheRecordingKept() throws IOException {
        byte[] before = Files.readAllBytes(recording);

        Run.of("view", recording, "--html", folder.resolve("none/page.html")).assertComplains("cannot write");
        Run.of("view", recording, "--html", folder).assertComplains("it is a folder");
        Run.of("view", recording, "--html", recording).assertComplains("would replace the recording");
        Run.of("view", recording).assertComplains("--html");
        assertThat(recording).hasBinaryContent(before);
    }
}
