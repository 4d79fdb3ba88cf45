package dev.triptych.tour;

import static org.assertj.core.api.Assertions.assertThat;

import dev.triptych.tour.lessons.Syllabus;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Records
class LessonCommandTest {
    @Test
    void theListHasALineForEachLessonWithItsNameFirst() {
        assertThat(Run.of("lessons")
                        .out()
                        .lines()
                        .map(line -> Syllabus.find(line.split(" ", 2)[0]).orElseThrow()))
                .containsExactly(Syllabus.values())
                .hasSize(11);
    }

    @Test
    void aLessonAsksRunsExplainsAndFixesWithNoInput() throws Exception {
        Process child = Run.inSmallHeap("lesson", "sync-flag"); // its input stays open, and is never written

        assertThat(new String(child.getInputStream().readAllBytes(), StandardCharsets.UTF_8))
                .containsSubsequence(
                        "Who calls End?", "device", "the callback sees true", "Nobody.", "void fix()", "gets 42");
        assertThat(child.waitFor()).isZero();
    }

    @Test
    void anUnknownLessonListsTheKnownOnes() {
        Run.of("lesson", "deadlock").assertComplains("ui-deadlock");
    }

    @Test
    void aPageThatCannotBeWrittenIsNamedBeforeTheLessonBegins(@TempDir Path folder) {
        Run.of("lesson", "sync-flag", "--html", folder.resolve("none/page.html"))
                .assertComplains("cannot write");
    }
}
