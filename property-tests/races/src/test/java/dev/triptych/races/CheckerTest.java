package dev.triptych.races;

import static dev.triptych.races.Race.explore;
import static dev.triptych.races.Race.together;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.triptych.core.Action;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

/** The control. */
class CheckerTest {
    @Test
    void theCheckerFindsAKnownRace() {
        var found = assertThrows(
                AssertionError.class,
                () -> explore(() -> {
                    var done = new AtomicBoolean();
                    var wins = new AtomicInteger();
                    Action checkThenSet = () -> {
                        if (!done.get()) {
                            done.set(true);
                            wins.incrementAndGet();
                        }
                    };
                    together(checkThenSet, checkThenSet);
                    assertEquals(1, wins.get());
                }));
        assertTrue(found.getMessage().contains("expected: <1> but was: <2>"), found.getMessage());
    }
}
