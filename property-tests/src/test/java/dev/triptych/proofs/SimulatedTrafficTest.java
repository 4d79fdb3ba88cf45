package dev.triptych.proofs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.triptych.core.ErrorHandler;
import dev.triptych.core.Scope;
import dev.triptych.io.Engine;
import dev.triptych.io.SimulatedDriver;
import dev.triptych.io.SimulatedDriver.Weather;
import dev.triptych.io.SocketHandle;
import dev.triptych.promises.Effort;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The workload of {@link Conversation} on the simulated driver. */
class SimulatedTrafficTest {
    private final ByteBuffer direct = Conversation.newDirectMemory();
    private final List<Throwable> strayErrors = new CopyOnWriteArrayList<>();

    @AutoClose
    final Scope errorHandler = ErrorHandler.install(strayErrors::add);

    @Test
    void everyByteAndCompletionIsAccountedFor() throws Exception {
        assertThat(converse(Weather.FOUL, Effort.times(80)).bytes()).isGreaterThan(1_000_000);
        assertThat(strayErrors).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"LOSES_BYTES,the streams differ", "KEEPS_BUFFERS,touched after"})
    void aKnownFaultOfTheDriverIsFound(Weather fault, String finding) {
        assertThatThrownBy(() -> converse(fault, 2000)).hasMessageContaining(finding);
    }

    private Conversation.Totals converse(Weather weather, int times) throws InterruptedException {
        Conversation.Totals totals = Conversation.Totals.NONE;
        for (long seed = Effort.SEED; seed < Effort.SEED + times; seed++) {
            try (Engine engine = new SimulatedDriver(seed, weather, 4096).newEngine()) {
                SocketHandle one = SimulatedDriver.connect(engine);
                totals = totals.plus(new Conversation(seed, one, SimulatedDriver.connect(engine), direct).run());
                assertThat(engine.statistics().pendingOperations()).isZero();
            }
        }
        return totals;
    }
}
