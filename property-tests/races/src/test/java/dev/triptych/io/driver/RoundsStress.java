package dev.triptych.io.driver;

import static org.openjdk.jcstress.annotations.Expect.ACCEPTABLE;

import java.nio.ByteBuffer;
import org.openjdk.jcstress.annotations.Actor;
import org.openjdk.jcstress.annotations.JCStressTest;
import org.openjdk.jcstress.annotations.Outcome;
import org.openjdk.jcstress.annotations.State;
import org.openjdk.jcstress.infra.results.ZZ_Result;

@JCStressTest
@Outcome(id = "true, false", expect = ACCEPTABLE, desc = "Only the reaping thread ever believes that it serves a round")
@State
public class RoundsStress {
    private static final Request SHORT_READ = new Request() {
        {
            prepare(Kind.READ, ByteBuffer.allocate(1), null, NO_POSITION);
            succeed(1);
        }

        @Override
        public void run() {}
    };

    final Rounds rounds = new Rounds();

    @Actor
    public void reaper(ZZ_Result serves) {
        rounds.next();
        serves.r1 = rounds.isServing(rounds.ifEmptiedBy(SHORT_READ));
    }

    @Actor
    public void other(ZZ_Result serves) {
        serves.r2 = rounds.isServing(rounds.ifEmptiedBy(SHORT_READ));
    }
}
