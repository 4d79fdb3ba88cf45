package dev.triptych.tour;

import static org.assertj.core.api.Assertions.assertThat;

import dev.triptych.io.Engine;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

class TourTest {
    @Test
    void theDemoShowsTheDriverAndFourEqualChecksums() {
        Run demo = Run.of("demo");

        assertThat(demo.status()).isZero();
        assertThat(demo.out()).contains("Driver: " + Engine.shared().driverName());
        List<String> checksums = Pattern.compile("\\b[0-9a-f]{8}\\b")
                .matcher(demo.out())
                .results()
                .map(found -> found.group())
                .toList();
        assertThat(checksums).hasSize(4).containsOnly(checksums.get(0));
    }

    @Test
    void engineGivesTheDriverAloneAndThenTheReason() {
        assertThat(Run.of("engine").out().lines())
                .containsExactly(Engine.shared().driverName(), Engine.shared().driverReason());
    }

    @Test
    void helpListsTheCommandsAndTheirOptions() {
        assertThat(Run.of("--help").out()).contains("copy", "echo", "demo");
        assertThat(Run.of("copy", "--help").out()).contains("--pattern", "--buffer");
    }
}
