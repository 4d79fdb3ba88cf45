package dev.triptych.core.runtime;

import static org.assertj.core.api.Assertions.assertThat;

import dev.triptych.core.ExecutionContext;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;

class LocalsTest {
    private static final ThreadLocal<Object> FOREIGN = new ThreadLocal<>();

    private final Locals abc = Locals.EMPTY.with("a", 1).with("b", 2).with("c", 3);

    private static List<Object> valuesOf(Locals locals) {
        return Arrays.asList(locals.get("a"), locals.get("b"), locals.get("c"));
    }

    @Test
    void aChangeLeavesTheOtherValuesAndTheOriginalAlone() {
        assertThat(valuesOf(abc.with("b", 7))).containsExactly(1, 7, 3);
        assertThat(valuesOf(abc.with("a", null))).containsExactly(null, 2, 3);
        assertThat(valuesOf(abc.with("b", null))).containsExactly(1, null, 3);
        assertThat(abc.with("d", null)).isSameAs(abc);
        assertThat(valuesOf(abc)).containsExactly(1, 2, 3);
    }

    @Test
    void removingTheLastValueGivesTheEmptyLocalsUnlessFlowIsSuppressed() {
        Locals one = Locals.EMPTY.with("a", 1);
        assertThat(one.with("a", null)).isSameAs(Locals.EMPTY);
        assertThat(one.withFlowSuppressed(true).with("a", null).isFlowSuppressed())
                .isTrue();
    }

    @Test
    void aBridgedThreadLocalTravelsWithACaptureWhileItIsActive() {
        ThreadLocalBridge bridge = new ThreadLocalBridge(FOREIGN::get, FOREIGN::set);
        List<Object> seen = new ArrayList<>();
        ExecutionContext.run(ExecutionContext.EMPTY, () -> {
            for (boolean active : List.of(true, false)) {
                bridge.setActive(active);
                FOREIGN.set("captured");
                ExecutionContext captured = ExecutionContext.capture();
                FOREIGN.set("later");
                ExecutionContext.run(captured, () -> seen.add(FOREIGN.get()));
                seen.add(FOREIGN.get());
            }
        });
        assertThat(seen).containsExactly("captured", "later", "later", "later");
    }
}
