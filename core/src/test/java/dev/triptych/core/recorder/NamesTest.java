package dev.triptych.core.recorder;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.triptych.core.Action;
import dev.triptych.core.CompletionPacket;
import dev.triptych.core.cell.Failure;
import java.io.IOException;
import java.util.concurrent.CancellationException;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class NamesTest {
    @Test
    void anOutcomeShowsNumbersAndTypesButNoText() {
        assertThat(Stream.of(
                                1,
                                2L,
                                true,
                                "secret",
                                Failure.of(new IOException("secret")),
                                Failure.of(new CancellationException()))
                        .map(Names::ofOutcome))
                .containsExactly("result 1", "result 2", "result true", "", "failed with IOException", "canceled");
    }

    @Test
    void aLongTextIsCut() {
        assertThat(Names.of("x".repeat(100))).hasSize(100);
        assertThat(Names.of("x".repeat(101))).isEqualTo("x".repeat(100) + "...");
        assertThat(Names.of(null)).isEmpty();
    }

    @Test
    void aTextThatFailsGivesWayToTheClassName() {
        Object broken = new Object() {
            @Override
            public String toString() {
                throw new IllegalStateException();
            }
        };

        assertThat(Names.of(broken)).isEqualTo(broken.getClass().getName());
    }

    @Test
    void anActionIsAJobAndAPacketIsAPacketWhateverItCarries() {
        Action job = () -> {};

        assertThat(Names.ofItem(job)).isEqualTo("a job");
        assertThat(Names.ofItem(new CompletionPacket(0, "key", job, null))).isEqualTo("packet key");
    }

    @Test
    void aSiteReadsLikeAStackFrame() {
        assertThat(new Site("Shop.pay", "com/example/Shop.java", 12)).hasToString("Shop.pay(Shop.java:12)");
        assertThat(Site.UNKNOWN).hasToString("the library");
    }

    @Test
    void aMissingModuleIsNamedWithItsCure() {
        assertThatIllegalStateException()
                .isThrownBy(() -> Switchboard.requireModule("no.such"))
                .withMessageContaining("--add-modules no.such");
    }
}
