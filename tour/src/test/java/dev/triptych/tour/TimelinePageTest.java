package dev.triptych.tour;

import static org.assertj.core.api.Assertions.assertThat;

import dev.triptych.core.diagnostics.Diagnostics;
import dev.triptych.tap.TaskCompletionSource;
import dev.triptych.tour.timeline.RecordingReader;
import java.nio.file.Path;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;

@Records
class TimelinePageTest {
    @TempDir
    static Path folder;

    @AutoClose
    private static Browser browser;

    @BeforeAll
    static void startBrowser() {
        browser = new Browser();
    }

    @AfterEach
    void thePageLoadedNothingElseAndLoggedNothing() {
        assertThat(browser.console()).isEmpty();
        assertThat(browser.requests())
                .filteredOn(address -> !address.startsWith("data:"))
                .singleElement()
                .asString()
                .startsWith("file:");
    }

    private static void open(Object... command) {
        Path page = folder.resolve(UUID.randomUUID() + ".html");
        assertThat(Run.of(Stream.concat(Stream.of(command), Stream.of("--html", page))
                                .toArray())
                        .err())
                .isEmpty();
        browser.open(page);
    }

    @Test
    void keysStepThroughALessonAndFollowItsArrows() {
        open("lesson", "ui-deadlock");
        assertThat(browser.text("#position")).startsWith("Step 1 of");
        assertThat(browser.text("#lanes")).contains("ui", "server");

        browser.press(Keys.ARROW_LEFT, Keys.ARROW_RIGHT, Keys.ARROW_RIGHT, Keys.ARROW_RIGHT, Keys.ARROW_LEFT);
        assertThat(browser.text("#position")).startsWith("Step 3 of");
        assertThat(browser.text(".row.current")).startsWith("the server's reply");
        assertThat(browser.text("#context")).isEqualTo("the UI thread");
        assertThat(browser.text("#depth")).matches("\\d+ frames");
        assertThat(browser.all(".arrow.current")).hasSize(1);

        browser.press("e");
        assertThat(browser.text("#sentence")).endsWith("completes");
        assertThat(browser.text("#thread")).isEqualTo("server");

        browser.press("e");
        assertThat(browser.text("#sentence")).matches("async UiDeadlock.load #\\d+ runs its next part");
        assertThat(browser.text("#source .current")).contains("await(reply)");

        browser.press("p", "p");
        assertThat(browser.text("#sentence")).startsWith("no page after");
        assertThat(browser.text("#queued")).startsWith("1,");

        browser.press(Keys.HOME, "e", "c");
        assertThat(browser.text("#position")).startsWith("Step 1 of");
        browser.all(".row").get(4).click();
        assertThat(browser.text("#position")).startsWith("Step 5 of");
    }

    @Test
    void markupInALabelOrAThreadsNameStaysText() throws Exception {
        String markup = "</script><!--<script><img src=x onerror=console.error(1)>&amp; /*DATA*/ $1 \"\u00e9";
        open("view", Recordings.of(folder.resolve("<b>&amp;.jfr"), "<img src=y>", () -> {
            Diagnostics.mark(markup);
            Diagnostics.name(new TaskCompletionSource<>().task(), markup);
        }));

        assertThat(browser.text("h1")).isEqualTo("<b>&amp;.jfr");
        assertThat(browser.text("#sentence")).isEqualTo(markup);
        assertThat(browser.text(".row.current .what")).isEqualTo(markup);
        assertThat(browser.text("#thread")).isEqualTo("<img src=y>");
        assertThat(browser.one("#dump").getDomProperty("textContent")).contains(markup);
        assertThat(browser.all("img, b")).isEmpty();
    }

    @Test
    void aLongRunIsCutSaysSoAndDrawsOnlyWhatIsInSight() throws Exception {
        Path recording = Recordings.ofMarks(folder.resolve("long.jfr"), 100_005);
        open("view", recording);
        assertThat(browser.text("#notices")).contains("the first 100,000 of its 100,005 steps");

        browser.press(Keys.END, Keys.ARROW_UP);
        assertThat(browser.text("#position")).isEqualTo("Step 99,999 of 100,000");
        assertThat(browser.text("#sentence")).isEqualTo("mark 99999");
        assertThat(browser.all(".row")).hasSizeBetween(5, 50);

        browser.one("#search").sendKeys("mark 54321", Keys.ENTER);
        assertThat(browser.text("#position")).startsWith("Step 54,321 of");

        assertThat(RecordingReader.read(recording, true).steps().get(0).label()).isEqualTo("mark 6");
    }
}
