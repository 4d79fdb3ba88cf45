package dev.triptych.core.cell;

import static org.openjdk.jcstress.annotations.Expect.ACCEPTABLE;

import dev.triptych.core.runtime.ThreadState;
import dev.triptych.tap.Task;
import dev.triptych.tap.TaskCompletionSource;
import java.util.List;
import org.openjdk.jcstress.annotations.Actor;
import org.openjdk.jcstress.annotations.Arbiter;
import org.openjdk.jcstress.annotations.JCStressTest;
import org.openjdk.jcstress.annotations.Outcome;
import org.openjdk.jcstress.annotations.State;
import org.openjdk.jcstress.infra.results.L_Result;
import org.openjdk.jcstress.infra.results.Z_Result;

/** The cell's constructors store without a CAS, and the deadlock check follows links that nothing publishes. */
public final class CellStress {
    private CellStress() {}

    private static final class Box {
        int value = 1;
    }

    @JCStressTest
    @Outcome(
            id = {"unseen", "1"},
            expect = ACCEPTABLE,
            desc = "Never pending, and never with a half-made value")
    @State
    public static class FinishedTaskInAPlainField {
        Task<Box> cached;

        @Actor
        public void make() {
            cached = Task.fromResult(new Box());
        }

        @Actor
        public void use(L_Result seen) {
            Task<Box> task = cached;
            seen.r1 = task == null ? "unseen" : task.isCompleted() ? task.join().value : "pending";
        }
    }

    @JCStressTest
    @Outcome(
            id = {"unseen", "elsewhere"},
            expect = ACCEPTABLE,
            desc = "The option is never lost")
    @State
    public static class AsynchronousCellInAPlainField {
        Cell cached;

        @Actor
        public void make() {
            cached = new Cell(true) {};
        }

        @Actor
        public void use(L_Result told) {
            Cell cell = cached;
            told.r1 = "unseen";
            if (cell != null) {
                cell.attach(new Listener() {
                    @Override
                    protected Object onSettled(Object outcome, ThreadState thread) {
                        told.r1 = "in place";
                        return null;
                    }

                    @Override
                    protected void onSettledElsewhere(Object outcome) {
                        told.r1 = "elsewhere";
                    }
                });
                cell.settle("");
            }
        }
    }

    @JCStressTest
    @Outcome(id = "2", expect = ACCEPTABLE, desc = "The function, its captures and the value are all published")
    @State
    public static class PlainFieldsOfAContinuation {
        final TaskCompletionSource<Box> source = new TaskCompletionSource<>();
        Task<Integer> sum;

        @Actor
        public void attach() {
            Box captured = new Box();
            sum = source.task().map(box -> box.value + captured.value);
        }

        @Actor
        public void complete() {
            source.setResult(new Box());
        }

        @Arbiter
        public void check(L_Result result) {
            result.r1 = sum.isCompletedSuccessfully() ? sum.join() : sum.status();
        }
    }

    @JCStressTest
    @Outcome(id = "false", expect = ACCEPTABLE, desc = "A stale link never looks like a deadlock")
    @State
    public static class LinksOfAMovingChain {
        final TaskCompletionSource<Integer> source = new TaskCompletionSource<>();
        final Task<Integer> inner = source.task().map(value -> value);
        final Task<List<Integer>> root = Task.whenAll(source.task().flatMap(value -> inner), inner);

        @Actor
        public void complete() {
            source.setResult(1);
        }

        @Actor
        public void check(Z_Result deadlock) {
            try {
                Deadlocks.check(root);
            } catch (IllegalStateException named) {
                deadlock.r1 = true;
            }
        }
    }
}
