package dev.triptych.core.usage;

import static org.assertj.core.api.Assertions.assertThat;

import dev.triptych.core.Scope;
import dev.triptych.core.cell.Cell;
import dev.triptych.core.cell.Listener;
import dev.triptych.core.diagnostics.Diagnostics;
import dev.triptych.core.runtime.ThreadState;
import dev.triptych.core.runtime.Trace;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** How an operation is named from the stack that began it. */
class OriginsTest {
    private final Scope tracking = Diagnostics.track();

    @AfterEach
    void stopTracking() {
        tracking.close();
    }

    /** This and the next are named as the weaver names a method's frame and body. */
    private static final class Frame$async$1 extends Cell {}

    private static Cell lambda$fetch$async$1() {
        return new Frame$async$1();
    }

    @Test
    void aWovenMethodHasTheNameThatItsAuthorGaveIt() {
        lambda$fetch$async$1();

        assertThat(Diagnostics.dumpPendingWork())
                .containsPattern("async OriginsTest.fetch #.* at OriginsTest.fetch\\(OriginsTest.java:");
    }

    @Test
    void aLambdaIsNamedForItsMethodAndTheJdkIsPassedOver() {
        Runnable begin = () -> List.of(this).forEach(Trace.tracer()::begun);
        begin.run();

        assertThat(Diagnostics.dumpPendingWork())
                .containsPattern("  OriginsTest #.* at lambda in OriginsTest.aLambdaIsNamed\\w+\\(");
    }

    @Test
    void whatAListenerBeginsIsNotNamedForTheCallThatSettledItsCell() {
        Job job = new Job();
        job.then(new Listener$async$2());
        job.finish(1);

        assertThat(Diagnostics.dumpPendingWork()).containsPattern("  Frame\\$async\\$1 #.* at Job.finish\\(");
    }

    /** Like one of the library's listeners, it is no code of a user's. */
    private static final class Listener$async$2 extends Listener {
        @Override
        protected Object onSettled(Object outcome, ThreadState thread) {
            new Frame$async$1();
            return null;
        }
    }
}
