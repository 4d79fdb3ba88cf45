package dev.triptych.replay;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Every trace recorded from .NET, byte for byte. */
class CorpusTest {
    private static final Path CORPUS = Path.of("oracle", "corpus");

    @ParameterizedTest
    @ValueSource(strings = {"cancel", "task", "combinators", "context", "apm", "eap", "semaphore", "await", "mixed"})
    void aFamilyMatches(String family) throws IOException {
        List<Scenario> scenarios = Scenario.parseAll(Files.readString(CORPUS.resolve(family + ".txt")));
        String[] recorded = Files.readString(CORPUS.resolve(family + ".trace")).split("(?m)(?=^scenario )", -1);

        assertThat(scenarios).hasSize(150).hasSameSizeAs(recorded);
        for (int i = 0; i < recorded.length; i++) {
            assertThat(Interpreter.trace(scenarios.get(i))).isEqualTo(recorded[i]);
        }
    }

    @ParameterizedTest
    @CsvSource({
        "frobnicate,unknown or misplaced verb",
        "status t9,t9 is unbound",
        "cts c1 after=soon,not a number",
        "cts c1 { probe,malformed step",
        "delay t1,too few arguments"
    })
    void aMistakeInAScenarioIsNamed(String step, String message) {
        assertThatThrownBy(() -> Scenario.parseAll("scenario bad\n" + step).forEach(Interpreter::trace))
                .hasMessageContaining(message);
    }
}
