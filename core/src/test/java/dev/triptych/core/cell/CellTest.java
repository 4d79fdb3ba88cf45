package dev.triptych.core.cell;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.triptych.core.WaitHandle;
import dev.triptych.core.runtime.ThreadState;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutionException;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CellTest {
    private final Cell cell = new Cell() {};
    private final List<String> told = new ArrayList<>();

    private final class Probe extends Listener {
        final String name;
        final Manner manner;
        boolean abandoned;

        Probe(String name, Manner manner) {
            this.name = name;
            this.manner = manner;
            cell.attach(this);
        }

        @Override
        protected Object onSettled(Object outcome, ThreadState thread) {
            told.add(name);
            return null;
        }

        @Override
        protected void onSettledElsewhere(Object outcome) {
            told.add(name + " elsewhere");
        }

        @Override
        protected Manner manner() {
            return manner;
        }

        @Override
        protected boolean isAbandoned() {
            return abandoned;
        }

        void leave() {
            abandoned = true;
            cell.detach(this);
        }
    }

    private static void nest(int depth, Runnable innermost) {
        ThreadState thread = ThreadState.current();
        IntStream.range(0, depth).forEach(level -> thread.enter());
        try {
            innermost.run();
        } finally {
            IntStream.range(0, depth).forEach(level -> thread.leave());
        }
    }

    @Test
    void listenersAreToldByTheirManner() {
        new Probe("runs", Listener.Manner.RUNS);
        new Probe("resumes", Listener.Manner.RESUMES);
        new Probe("second", Listener.Manner.RESUMES);
        new Probe("queues", Listener.Manner.QUEUES);
        new Probe("wakes", Listener.Manner.WAKES);

        assertThat(cell.settle("")).isTrue();

        assertThat(told).containsExactly("wakes elsewhere", "second elsewhere", "queues elsewhere", "runs", "resumes");
        assertThat(cell.settle("again")).isFalse();
    }

    @ParameterizedTest
    @CsvSource({"1,1,0", "16,1,15", "40,19,40", "40,20,20"})
    void listenersThatLeaveAreDroppedAtOnceFromAShortListAndByHalvesFromALongOne(int attached, int leaving, int kept) {
        List<Probe> probes = Stream.generate(() -> new Probe("", Listener.Manner.RUNS))
                .limit(attached)
                .toList();
        probes.subList(0, leaving).forEach(Probe::leave);

        cell.settle("");

        assertThat(told).hasSize(kept);
    }

    @ParameterizedTest
    @CsvSource({"31,a", "32,a elsewhere", "35,a elsewhere"})
    void pastTheGuardListenersGoElsewhere(int depth, String expected) {
        new Probe("a", Listener.Manner.RUNS);
        nest(depth, () -> cell.settle(""));
        assertThat(told).containsExactly(expected);
        assertThat(ThreadState.current().canNest()).isTrue();
    }

    @Test
    void soDoSeveralAndOneThatComesLate() {
        new Probe("a", Listener.Manner.RUNS);
        Probe second = new Probe("b", Listener.Manner.RUNS);
        nest(32, () -> {
            cell.settle("");
            Cells.attach(cell, second);
        });
        assertThat(told).containsExactly("a elsewhere", "b elsewhere", "b elsewhere");
    }

    @Test
    void farPastTheGuardTheyGoToTheThreadsOwnQueue() {
        Queue<Runnable> queue = new ArrayDeque<>();
        new Probe("a", Listener.Manner.RUNS);
        ThreadState.current().setOwnQueue(queue::add);
        nest(36, () -> cell.settle(""));
        ThreadState.current().setOwnQueue(null);
        assertThat(told).isEmpty();

        queue.remove().run();

        assertThat(told).containsExactly("a");
    }

    @Test
    void aListenerThatBlocksHandsTheRestOver() {
        cell.attach(new Listener() {
            @Override
            protected Object onSettled(Object outcome, ThreadState thread) {
                new Cell() {}.block(1);
                return null;
            }
        });
        new Probe("rest", Listener.Manner.RUNS);

        cell.settle("");

        assertThat(told).containsExactly("rest elsewhere");
    }

    @Test
    void theWaitHandleWakesAThreadThatIsAlreadyWaiting() throws InterruptedException {
        WaitHandle handle = CellWaitHandle.of(cell);
        assertThat(handle.waitOne(Duration.ZERO)).isFalse();
        Thread waiter = new Thread(() -> handle.waitOne(Duration.ofDays(1)));
        Thread blocker = new Thread(() -> cell.block(Duration.ofDays(1).toNanos()));
        for (Thread thread : List.of(waiter, blocker)) {
            thread.setDaemon(true);
            thread.start();
            await().pollInterval(Duration.ofMillis(1)).until(() -> thread.getState() == Thread.State.TIMED_WAITING);
        }

        cell.settle("");

        waiter.join();
        blocker.join();
        assertThat(handle.waitOne(Duration.ZERO)).isTrue();
    }

    @Test
    void onlyACompletionExceptionWithACauseIsUnwrapped() {
        IOException cause = new IOException();
        CompletionException bare = new CompletionException(null);
        ExecutionException other = new ExecutionException(cause);
        assertThat(Stream.of(new CompletionException(cause), bare, other).map(Failure::unwrapped))
                .containsExactly(cause, bare, other);
    }
}
