package dev.triptych.races;

import static org.openjdk.jcstress.annotations.Expect.ACCEPTABLE;

import java.util.concurrent.atomic.AtomicInteger;
import org.openjdk.jcstress.annotations.Actor;
import org.openjdk.jcstress.annotations.JCStressTest;
import org.openjdk.jcstress.annotations.Outcome;
import org.openjdk.jcstress.annotations.State;
import org.openjdk.jcstress.infra.results.II_Result;

/** The control: the hand-shake of a sleeper and its waker, made too weak. No interleaving shows its fault. */
@JCStressTest
@Outcome(
        id = {"1, 0", "0, 1", "1, 1"},
        expect = ACCEPTABLE,
        desc = "One side sees the other")
@State
public class KnownRace {
    final AtomicInteger sleeping = new AtomicInteger();
    final AtomicInteger posted = new AtomicInteger();

    @Actor
    public void sleeper(II_Result seen) {
        sleeping.setRelease(1);
        seen.r1 = posted.getPlain();
    }

    @Actor
    public void waker(II_Result seen) {
        posted.setRelease(1);
        seen.r2 = sleeping.getPlain();
    }
}
