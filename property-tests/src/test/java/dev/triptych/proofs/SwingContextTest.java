package dev.triptych.proofs;

import static org.assertj.core.api.Assertions.assertThat;

import dev.triptych.core.SynchronizationContext;
import java.awt.EventQueue;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The event thread runs without a display. */
class SwingContextTest {
    @Test
    void postedWorkRunsOnTheEventThreadWhereTheContextIsCurrentUnasked() throws Exception {
        SynchronizationContext swing = SynchronizationContext.swing();
        List<Object> seen = new ArrayList<>();

        EventQueue.invokeAndWait(() -> seen.add(SynchronizationContext.current()));
        swing.send(() -> seen.add(swing.isOnItsThread()));

        assertThat(seen).containsExactly(swing, true);
        assertThat(swing.isOnItsThread()).isFalse();
        assertThat(swing.toString()).contains("event thread");
    }
}
