package dev.triptych.core.usage;

import static dev.triptych.core.Threads.eventually;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.triptych.core.Action;
import dev.triptych.core.CompletionPacket;
import dev.triptych.core.CompletionPort;
import dev.triptych.core.ManualResetEvent;
import dev.triptych.core.PumpContext;
import dev.triptych.core.SynchronizationContext;
import dev.triptych.core.ThreadPool;
import dev.triptych.core.Threads;
import dev.triptych.core.cell.Dependent;
import dev.triptych.core.cell.Listener;
import dev.triptych.core.diagnostics.Diagnostics;
import dev.triptych.core.runtime.Nanos;
import dev.triptych.core.runtime.ThreadState;
import dev.triptych.core.runtime.Trace;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import jdk.jfr.Recording;
import jdk.jfr.consumer.RecordedEvent;
import jdk.jfr.consumer.RecordingFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** One thread starts all the recordings, or JDK 17 loses strings that an earlier one held. */
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SAME_THREAD)
class FlightRecordingTest {
    private static final String FILE = "dev/triptych/core/usage/FlightRecordingTest.java";

    @TempDir
    Path folder;

    private List<RecordedEvent> events;

    private void record(Action body) throws Exception {
        Diagnostics.joinFlightRecordings();
        try (Recording recording = new Recording()) {
            recording.disable("triptych.Named");
            recording.start();
            body.run();
            recording.stop();
            recording.dump(folder.resolve("run.jfr"));
        }
        events = RecordingFile.readAllEvents(folder.resolve("run.jfr")).stream()
                .sorted(Comparator.comparing(RecordedEvent::getStartTime))
                .toList();
    }

    private List<RecordedEvent> all(String kind) {
        return events.stream()
                .filter(event -> event.getEventType().getName().equals("triptych." + kind))
                .toList();
    }

    private RecordedEvent only(String kind) {
        assertThat(all(kind)).hasSize(1);
        return all(kind).get(0);
    }

    private static int thisLine() {
        return new Throwable().getStackTrace()[1].getLineNumber();
    }

    @Test
    void hooksAreOnOnlyWhileARecordingRuns() throws Exception {
        record(() -> {
            try (Recording second = new Recording()) {
                second.start();
            }
            assertThat(Trace.on).isTrue();
        });

        assertThat(Trace.on).isFalse();
    }

    @Test
    void aMarkHasItsLineItsContextAndTheDepthOfItsStack() throws Exception {
        int[] expected = new int[2];
        record(() -> PumpContext.run(() -> {
            expected[0] = (int) StackWalker.getInstance().walk(Stream::count).longValue();
            expected[1] = thisLine() + 1;
            Diagnostics.mark("<b>here</b>");
        }));

        RecordedEvent mark = only("Mark");
        assertThat(mark.getString("label")).isEqualTo("<b>here</b>");
        assertThat(mark.getString("file")).isEqualTo(FILE);
        assertThat(mark.getInt("stackDepth")).isEqualTo(expected[0] + 1);
        assertThat(mark.getInt("line")).isEqualTo(expected[1]);
        assertThat(mark.getString("context")).startsWith("the pump on ");
    }

    @Test
    void anOperationKeepsOneIdFromItsStartToTheWaitAndTheCompletion() throws Exception {
        record(() -> {
            Job job = Diagnostics.name(new Job(), "fetch");
            var waiter = Threads.start(() -> job.await(Nanos.NEVER)).onceBlocked();
            eventually(() -> LockSupport.getBlocker(waiter.thread()) instanceof Dependent);
            job.finish(7);
            job.finish(8);
            waiter.get();
        });

        assertThat(only("Begun").getString("label")).isEqualTo("new Cell");
        assertThat(only("Completed").getString("detail")).isEqualTo("result 7");
        assertThat(List.of(only("Blocked"), only("Completed"), only("Unblocked")))
                .extracting(event -> event.getLong("id"), event -> event.getString("label"))
                .containsOnly(tuple(only("Begun").getLong("id"), "fetch"));
        assertThat(all("Named")).as("a type that was switched off").isEmpty();
    }

    @Test
    void aWaitOnAHandleIsRecordedOnlyIfItBlocks() throws Exception {
        record(() -> {
            new ManualResetEvent(true).waitOne();
            new ManualResetEvent(false).waitOne(Duration.ofNanos(1));
        });

        assertThat(only("Blocked").getString("label")).isEqualTo("ManualResetEvent");
        assertThat(only("Unblocked").getLong("id")).isZero();
    }

    @Test
    void eachPostIsPairedWithItsRunEvenIfTheActionIsTheSame() throws Exception {
        Action action = () -> {};
        record(() -> PumpContext.run(() -> {
            SynchronizationContext.current().post(action);
            SynchronizationContext.current().post(action);
        }));

        assertThat(all("ContextPost"))
                .extracting(event -> event.getInt("queueLength"))
                .containsExactly(1, 2);
        assertThat(all("Dequeued"))
                .extracting(event -> event.getLong("id"), event -> event.getInt("queueLength"))
                .containsExactly(
                        tuple(all("ContextPost").get(0).getLong("id"), 1),
                        tuple(all("ContextPost").get(1).getLong("id"), 0));
    }

    @Test
    void aPortRecordsEachWayOfTakingAPacket() throws Exception {
        try (CompletionPort port = new CompletionPort(1)) {
            port.post(0, "before the recording", null);
            record(() -> {
                port.post(0, "a", null);
                port.post(new CompletionPacket(0, 2, null, new IOException()));
                port.post(0, new Object(), null);
                port.dequeue();
                port.dequeue();
                port.leave();
                port.dequeueBatch(5, Duration.ZERO);
                port.leave();
            });
        }

        assertThat(all("Queued")).hasSize(3);
        assertThat(all("Dequeued"))
                .extracting(event -> event.getString("label"), event -> event.getString("detail"))
                .containsExactly(
                        tuple("packet a", "a completion port"),
                        tuple("failed packet 2", "a completion port"),
                        tuple("packet", "a completion port"));
    }

    @Test
    void onlyAThreadThatStandsInForABlockedOneCountsAsAdded() throws Exception {
        CountDownLatch second = new CountDownLatch(1);
        AtomicReference<String> standIn = new AtomicReference<>();
        try (ThreadPool pool = new ThreadPool(1, 2)) {
            record(() -> {
                pool.execute(new FutureTask<>(() -> second.await(1, TimeUnit.MINUTES)));
                pool.execute(() -> {
                    standIn.set(Thread.currentThread().getName());
                    second.countDown();
                });
                second.await();
            });
        }

        assertThat(only("ThreadAdded").getThread().getJavaName()).isEqualTo(standIn.get());
        assertThat(only("ThreadAdded").getString("label")).isEqualTo("a thread pool");
        assertThat(only("ThreadAdded").getString("file")).isEmpty();
    }

    @Test
    void theStackGuardRecordsItsDeferral() throws Exception {
        CountDownLatch last = new CountDownLatch(1);
        record(() -> {
            nest(40, last);
            last.await();
        });

        assertThat(only("Deferred").getString("label")).isEqualTo("Listener");
        assertThat(all("Queued")).extracting(event -> event.getString("detail")).containsExactly("the shared pool");
    }

    private static void nest(int levels, CountDownLatch last) {
        Job job = new Job();
        job.finish(true);
        job.then(new Listener() {
            @Override
            protected Object onSettled(Object outcome, ThreadState thread) {
                if (levels == 0) {
                    last.countDown();
                } else {
                    nest(levels - 1, last);
                }
                return null;
            }
        });
    }

    @Test
    void aContinuationPointsAtWhatItFollowsAndAtTheLineWhereItStopped() throws Exception {
        int[] line = new int[1];
        record(() -> {
            Job source = new Job();
            Job next = new Job();
            source.then(next);
            line[0] = thisLine() + 1;
            Trace.tracer().suspends(next);
            Trace.tracer().runs(next, "function");
            source.finish(true);
            Trace.tracer().runs(next, "callback");
        });

        assertThat(all("Continuation"))
                .extracting(
                        event -> event.getLong("related"),
                        event -> event.getString("detail"),
                        event -> event.getInt("line"))
                .containsExactly(
                        tuple(all("Begun").get(0).getLong("id"), "function", line[0]),
                        tuple(all("Begun").get(1).getLong("id"), "callback", line[0]));
    }

    @Test
    void aWovenMethodGoesOnAtTheFirstAwaitThatReturns() throws Exception {
        int[] line = new int[1];
        record(() -> {
            Trace.tracer().resumes(new Job());
            line[0] = thisLine() + 1;
            Trace.tracer().awaitReturns();
            Trace.tracer().awaitReturns();
        });

        assertThat(only("Continuation").getInt("line")).isEqualTo(line[0]);
        assertThat(only("Continuation").getLong("id")).isEqualTo(only("Begun").getLong("id"));
    }

    @Test
    void aRecordingEndsWithWhatWasStillPending() throws Exception {
        record(() -> Diagnostics.name(new Job(), "left over"));

        assertThat(all("PendingWork").get(1).getString("dump")).contains("Pending operations (1):", "left over #");
    }
}
