package dev.triptych.tour.lessons;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.triptych.tour.Records;
import dev.triptych.tour.timeline.Sources;
import dev.triptych.tour.timeline.Step;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Runs each lesson, and finds its point in the recording. */
@Records
class LessonsTest {
    private List<Step> problem;
    private List<Step> fix;
    private String pendingWork;

    private void run(Syllabus entry) throws Exception {
        LessonRun run = LessonRun.of(entry.lesson());
        problem = run.problem();
        fix = run.fix();
        pendingWork = run.timeline().pendingWork();
    }

    /** The steps of a kind whose label begins with some text. */
    private static List<Step> all(List<Step> steps, String kind, String label) {
        return steps.stream()
                .filter(step -> step.kind().equals(kind) && step.label().startsWith(label))
                .toList();
    }

    private static Step one(List<Step> steps, String kind, String label) {
        List<Step> found = all(steps, kind, label);
        assertThat(found).as("%s %s", kind, label).hasSize(1);
        return found.get(0);
    }

    private static List<Step> on(List<Step> steps, String thread) {
        return steps.stream().filter(step -> step.thread().startsWith(thread)).toList();
    }

    private static long threadsOf(List<Step> steps) {
        return steps.stream().map(Step::threadId).distinct().count();
    }

    @Test
    void onlyTheBlockingCopyKeepsAThread() throws Exception {
        run(Syllabus.COPY_LOOP);

        assertThat(all(on(problem, "copier"), "Blocked", "TapStream.readAsync")).isNotEmpty();
        assertThat(all(problem, "Continuation", "")).isEmpty();
        assertThat(all(on(fix, "triptych-"), "Blocked", "")).isEmpty();
        assertThat(all(fix, "Blocked", "TapStream.readAsync")).isEmpty();
        assertThat(all(on(fix, "triptych-"), "Continuation", ""))
                .extracting(Step::label, Step::detail)
                .contains(
                        tuple("ApmStream.beginRead", "callback"),
                        tuple("EapStream.readAsync", "event"),
                        tuple("Task.flatMap", "function"),
                        tuple("the state machine", "next part"),
                        tuple("async CopyLoop.withAwait", "next part"));
        assertThat(all(problem, "Mark", "copied hello")).hasSize(1);
        assertThat(all(fix, "Mark", "copied hello")).hasSize(5);
    }

    @Test
    void theNaiveStackGrowsAndBothCuresKeepItFlat() throws Exception {
        run(Syllabus.STACK_DIVE);

        List<Step> naive = all(problem, "Mark", "naive");
        assertThat(naive.get(4).stackDepth() - naive.get(0).stackDepth()).isEqualTo(200 * 3);
        assertThat(all(problem, "Mark", "StackOverflowError")).hasSize(1);
        assertThat(all(fix, "Mark", "loop: read").stream().map(Step::stackDepth).distinct())
                .hasSize(1);
        assertThat(all(fix, "Deferred", "")).hasSize(250 / 32);
        assertThat(all(fix, "Continuation", ""))
                .hasSize(250)
                .allMatch(step -> step.stackDepth() < naive.get(1).stackDepth());
    }

    @Test
    void aChangingFlagLeavesEndUncalled() throws Exception {
        run(Syllabus.SYNC_FLAG);

        assertThat(one(problem, "Continuation", "the read with a changing flag").thread())
                .isEqualTo("device");
        assertThat(one(fix, "Continuation", "the read with a fixed flag").thread())
                .isEqualTo("device");
        assertThat(pendingWork)
                .containsPattern("End was never called.*\n  the read with a changing flag")
                .doesNotContain("fixed flag");
    }

    @Test
    void eventsReachTheUiOnlyIfTheOperationWasCreatedThere() throws Exception {
        run(Syllabus.UI_EVENTS);

        assertThat(one(problem, "Begun", "").context()).isEmpty();
        assertThat(all(problem, "Continuation", ""))
                .hasSize(2)
                .allMatch(step -> step.thread().startsWith("triptych-worker"));
        assertThat(one(fix, "Begun", "").context()).isEqualTo("the UI thread");
        assertThat(all(on(fix, "downloader"), "ContextPost", "")).hasSize(2);
        assertThat(all(fix, "Continuation", "")).extracting(Step::thread).containsExactly("ui", "ui");
    }

    @Test
    void configureAwaitNeverReachesThePoolAndTaskRunDoes() throws Exception {
        run(Syllabus.CONFIGURE_AWAIT);

        List<Step> resumed = all(problem, "Continuation", "async ConfigureAwait.handler");
        assertThat(resumed).extracting(Step::thread).containsExactly("ui", "device");
        assertThat(resumed)
                .extracting(step -> new Sources(List.of())
                        .linesOf(step.file())
                        .get(step.line() - 1)
                        .strip())
                .containsExactly("await(reply(ui));", "await(reply(ui).configureAwait(false));");
        assertThat(all(problem, "Mark", "")).extracting(Step::thread).containsExactly("ui", "ui", "device");
        assertThat(all(problem, "Queued", "")).isEmpty();
        assertThat(one(fix, "Continuation", "Task.run").thread()).startsWith("triptych-worker");
        assertThat(one(fix, "Mark", "showing").thread()).isEqualTo("ui");
    }

    @Test
    void theContinuationWaitsInTheQueueOfTheThreadThatBlocksOnIt() throws Exception {
        run(Syllabus.UI_DEADLOCK);

        Step posted = one(on(problem, "server"), "ContextPost", "");
        assertThat(on(problem.subList(problem.indexOf(posted), problem.size()), "ui"))
                .extracting(Step::kind)
                .startsWith("Blocked", "Unblocked", "Mark", "Blocked", "Unblocked", "Mark", "Dequeued", "Continuation");
        assertThat(all(problem, "Dequeued", "").get(1).id()).isEqualTo(posted.id());
        assertThat(all(on(fix, "ui"), "Blocked", "")).isEmpty();
        assertThat(all(on(fix, "ui"), "Continuation", ""))
                .extracting(Step::label)
                .containsExactly("async UiDeadlock.load", "async lambda in UiDeadlock.fix");
    }

    @Test
    void thePortKeepsEachOfItsRules() throws Exception {
        run(Syllabus.COMPLETION_PORT);

        List<Step> taken = all(problem, "Dequeued", "");
        assertThat(taken)
                .extracting(Step::id)
                .isEqualTo(all(problem, "Queued", "").stream().map(Step::id).toList());
        assertThat(taken.subList(3, 9))
                .extracting(Step::label, Step::thread)
                .containsExactly(
                        tuple("packet LIFO 1", "C"),
                        tuple("packet LIFO 2", "C"),
                        tuple("packet compute", "C"),
                        tuple("packet held back", "C"),
                        tuple("packet block", "C"),
                        tuple("packet wake the blocked", "B"));
        assertThat(problem.indexOf(one(problem, "Mark", "1 packet is queued")))
                .isLessThan(problem.indexOf(taken.get(6)));
        assertThat(one(problem, "Blocked", "").thread()).isEqualTo("C");
        assertThat(taken.get(9).label()).isEqualTo("failed packet read");
        assertThat(all(fix, "Dequeued", "packet stop"))
                .extracting(Step::thread)
                .containsExactlyInAnyOrder("A", "B", "C");
    }

    @Test
    void pendingReadsNeedNoThreadOfTheirOwn() throws Exception {
        run(Syllabus.MANY_READS);

        assertThat(threadsOf(all(problem, "Blocked", "TapStream.readAsync"))).isEqualTo(ManyReads.READS);
        List<Step> beforeAnyCompletes =
                fix.stream().takeWhile(step -> !step.kind().equals("Completed")).toList();
        assertThat(all(beforeAnyCompletes, "Begun", "TapStream.readAsync")).hasSize(ManyReads.READS);
        assertThat(all(fix, "Blocked", "TapStream.readAsync")).isEmpty();
        assertThat(threadsOf(fix)).isLessThan(ManyReads.READS / 50);
    }

    @Test
    void queriesWaitUntilAThreadIsAddedUnlessRequestsAwait() throws Exception {
        run(Syllabus.STARVATION);

        List<Step> stuck = problem.subList(0, problem.indexOf(one(problem, "ThreadAdded", "a thread pool")));
        assertThat(threadsOf(all(stuck, "Blocked", "query"))).isEqualTo(2);
        assertThat(all(stuck, "Continuation", "query")).isEmpty();
        assertThat(all(problem, "Continuation", "query")).hasSize(2);
        assertThat(all(fix, "Continuation", "query")).hasSize(2);
        assertThat(all(on(fix, "triptych-"), "Blocked", "")).isEmpty();
        assertThat(all(fix, "ThreadAdded", "a thread pool")).isEmpty();
    }

    @Test
    void aCanceledWaitLosesAByteAndACanceledReadNone() throws Exception {
        run(Syllabus.CANCEL_RACE);

        assertThat(one(problem, "Completed", "wait").detail()).isEqualTo("canceled");
        assertThat(one(problem, "Completed", "abandoned read").detail()).isEqualTo("result 1");
        List<String> outcomes =
                all(fix, "Completed", "read").stream().map(Step::detail).toList();
        assertThat(outcomes)
                .hasSize(CancelRace.ROUNDS + 2)
                .startsWith("canceled", "result 1")
                .containsOnly("canceled", "result 1");
        assertThat(all(fix, "Completed", "next read"))
                .hasSize(Collections.frequency(outcomes, "canceled"))
                .allMatch(step -> step.detail().equals("result 1"));
    }

    @Test
    void everyAdapterKeepsTheExceptionAndOnlyResultWrapsIt() throws Exception {
        run(Syllabus.FROM_ASYNC);

        assertThat(all(problem, "Completed", "from"))
                .extracting(Step::label, Step::detail)
                .containsExactlyInAnyOrder(
                        tuple("fromAsync", "failed with EOFException"),
                        tuple("fromEvent", "failed with EOFException"),
                        tuple("fromCallback", "failed with EOFException"));
        assertThat(all(problem, "Mark", "result() throws AggregateException")).hasSize(3);
        assertThat(all(fix, "Mark", "await throws EOFException")).hasSize(3);
    }

    @ParameterizedTest
    @EnumSource(Syllabus.class)
    void everyLessonCanShowItsFix(Syllabus entry) {
        assertThat(entry.fixSource()).endsWith("    }").hasSizeGreaterThan(2);
    }
}
