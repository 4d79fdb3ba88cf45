package dev.triptych.io.driver;

import static org.openjdk.jcstress.annotations.Expect.ACCEPTABLE;

import org.openjdk.jcstress.annotations.Actor;
import org.openjdk.jcstress.annotations.JCStressTest;
import org.openjdk.jcstress.annotations.Outcome;
import org.openjdk.jcstress.annotations.State;
import org.openjdk.jcstress.infra.results.ZZ_Result;

@JCStressTest
@Outcome(id = "true, false", expect = ACCEPTABLE, desc = "Only the reaping thread ever believes that it serves a round")
@State
public class RoundsStress {
    final Rounds rounds = new Rounds();

    @Actor
    public void reaper(ZZ_Result serves) {
        rounds.next();
        serves.r1 = rounds.isServing(rounds.current());
    }

    @Actor
    public void other(ZZ_Result serves) {
        serves.r2 = rounds.isServing(rounds.current());
    }
}
