package dev.triptych.core;

import static org.openjdk.jcstress.annotations.Expect.ACCEPTABLE;

import org.openjdk.jcstress.annotations.Actor;
import org.openjdk.jcstress.annotations.JCStressTest;
import org.openjdk.jcstress.annotations.Outcome;
import org.openjdk.jcstress.annotations.State;
import org.openjdk.jcstress.infra.results.ZI_Result;

@JCStressTest
@Outcome(
        id = {"false, 0", "false, 1", "true, 1"},
        expect = ACCEPTABLE,
        desc = "Progress comes with what the job did")
@State
public class BlockProbeStress {
    final BlockProbe probe = new BlockProbe(Thread.currentThread());
    int work;

    @Actor
    public void worker() {
        work = 1;
        probe.noteProgress();
    }

    @Actor
    public void watcher(ZI_Result seen) {
        seen.r1 = probe.hasProgressed();
        seen.r2 = work;
    }
}
