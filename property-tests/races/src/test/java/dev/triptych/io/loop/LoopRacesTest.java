package dev.triptych.io.loop;

import static dev.triptych.races.Race.explore;
import static dev.triptych.races.Race.together;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.triptych.races.Race;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

class LoopRacesTest {
    @Test
    void aJobPostedAsTheLoopFallsAsleepWakesIt() {
        explore(() -> {
            SteeredLoop steered = new SteeredLoop();
            Runnable shift = steered.firstShift();
            var ran = new AtomicInteger();
            together(shift::run, () -> steered.loop.execute(() -> end(steered, ran)));
            assertEquals(1, ran.get());
        });
    }

    @Test
    void aTakeoverThatRacesTheEndOfAJobLeavesOneOwner() {
        explore(() -> {
            SteeredLoop steered = new SteeredLoop();
            Runnable shift = steered.firstShift();
            var ran = new AtomicInteger();
            List<Runnable> joins = new ArrayList<>();
            steered.loop.execute(() -> joins.add(Race.start(steered::takeOverIfBusy)));
            steered.loop.execute(ran::incrementAndGet);
            steered.loop.release();
            together(shift::run);
            joins.get(0).run();
            assertEquals(List.of(1, 1), List.of(ran.get(), steered.closes.get()));
        });
    }

    private static void end(SteeredLoop steered, AtomicInteger ran) {
        ran.incrementAndGet();
        steered.loop.release();
    }
}
