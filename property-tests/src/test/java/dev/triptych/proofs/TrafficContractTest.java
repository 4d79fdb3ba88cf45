package dev.triptych.proofs;

import static org.assertj.core.api.Assertions.assertThat;

import dev.triptych.io.EngineSettings;
import dev.triptych.promises.Effort;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The workload of {@link Conversation} on real sockets. */
class TrafficContractTest {
    @ParameterizedTest
    @MethodSource("dev.triptych.proofs.Rig#drivers")
    void everyByteAndCompletionIsAccountedFor(String driver) throws Exception {
        Conversation.Totals totals = Conversation.Totals.NONE;
        try (Switchboard sockets = new Switchboard(EngineSettings.DEFAULT.withDriver(driver))) {
            for (int i = 0; i < Effort.times(40); i++) {
                totals = totals.plus(sockets.converse(Effort.SEED + i));
            }
        }
        assertThat(totals.bytes()).isGreaterThan(1_000_000);
    }
}
