package dev.triptych.eap;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import dev.triptych.core.Action;
import dev.triptych.core.ManualResetEvent;
import dev.triptych.core.OperationCanceledException;
import dev.triptych.core.PumpContext;
import dev.triptych.core.SynchronizationContext;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** One test for each of the rows about BackgroundWorker in the oracle's OBSERVED.md. */
class BackgroundWorkerTest {
    private final BackgroundWorker worker = new BackgroundWorker();
    private final BlockingQueue<RunWorkerCompletedEventArgs> completions = new LinkedBlockingQueue<>();
    private final List<Object> log = new CopyOnWriteArrayList<>();

    @BeforeEach
    void subscribe() {
        worker.runWorkerCompleted().add((sender, args) -> completions.add(args));
    }

    @Test
    void progressAndCancellationAreOffUntilEachIsAskedFor() {
        assertThat(worker.workerReportsProgress()).isFalse();
        worker.setWorkerReportsProgress(true);
        assertThat(worker.workerReportsProgress()).isTrue();

        assertThat(worker.workerSupportsCancellation()).isFalse();
        worker.setWorkerSupportsCancellation(true);
        assertThat(worker.workerSupportsCancellation()).isTrue();
    }

    @Test
    void workRunsOnThePoolAndTheCompletionInTheCallersContext() throws Exception {
        RecordingContext context = RecordingContext.install();
        worker.doWork()
                .add(e -> e.setResult(e.argument() + " " + SynchronizationContext.current() + " "
                        + Thread.currentThread().getName()));
        worker.runWorkerCompleted().add(e -> log.add(SynchronizationContext.current()));

        worker.runWorkerAsync("argument");
        context.runNext();

        assertThat(completions.take().result()).asString().startsWith("argument null triptych-worker");
        assertThat(log).containsExactly(context);
        await().until(() -> context.calls.equals(List.of("started", "post", "completed")));
    }

    @Test
    void itIsBusyUntilTheContextRunsTheCompletion() throws Exception {
        RecordingContext context = RecordingContext.install();
        worker.setWorkerSupportsCancellation(true);
        worker.runWorkerCompleted().add(e -> log.addAll(List.of(worker.isBusy(), worker.isCancellationPending())));

        worker.runWorkerAsync();
        worker.cancelAsync();
        Action completion = context.posted.take();
        assertThat(worker.isBusy()).isTrue();
        assertThatThrownBy(worker::runWorkerAsync).isInstanceOf(IllegalStateException.class);
        completion.run();

        assertThat(log).containsExactly(false, false);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aCancelCountsOnlyIfTheWorkSaysSoAndCompletesOnlyAfterItsCleanUp(boolean heeded) throws Exception {
        CountDownLatch cleanedUp = new CountDownLatch(1);
        worker.setWorkerSupportsCancellation(true);
        worker.doWork().add(e -> {
            cleanedUp.await();
            e.setCancel(heeded && worker.isCancellationPending());
            e.setResult("value");
        });

        worker.runWorkerAsync();
        worker.cancelAsync();
        assertThat(completions.poll(20, TimeUnit.MILLISECONDS)).isNull();
        cleanedUp.countDown();

        RunWorkerCompletedEventArgs completed = completions.take();
        assertThat(completed.isCancelled()).isEqualTo(heeded);
        if (heeded) {
            assertThatThrownBy(completed::result).isInstanceOf(IllegalStateException.class);
        } else {
            assertThat(completed.result()).isEqualTo("value");
        }
    }

    @Test
    void anExceptionIsAnErrorEvenIfItOrTheWorkSaysCanceled() throws Exception {
        Exception error = new OperationCanceledException();
        worker.doWork().add(e -> {
            e.setCancel(true);
            throw error;
        });

        worker.runWorkerAsync();

        RunWorkerCompletedEventArgs completed = completions.take();
        assertThat(completed.error()).isSameAs(error);
        assertThat(completed.isCancelled()).isFalse();
        assertThatThrownBy(completed::result).isInstanceOf(TargetInvocationException.class);
    }

    @Test
    void misuseIsNamed() throws Exception {
        assertThatThrownBy(worker::cancelAsync).hasMessageContaining("setWorkerSupportsCancellation");
        assertThatThrownBy(() -> worker.reportProgress(1)).hasMessageContaining("setWorkerReportsProgress");

        worker.setWorkerReportsProgress(true);
        worker.runWorkerAsync();
        completions.take();

        assertThatThrownBy(() -> worker.reportProgress(1)).isInstanceOf(IllegalStateException.class);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void progressComesInOrderAndBeforeCompletionWithOrWithoutAContext(boolean withContext) throws Exception {
        worker.setWorkerReportsProgress(true);
        worker.doWork().add(e -> IntStream.rangeClosed(1, 100).forEach(worker::reportProgress));
        worker.progressChanged().add(e -> {
            if (e.progressPercentage() % 2 == 1) {
                new ManualResetEvent(false).waitOne(Duration.ofMillis(1)); // slow, so that .NET would reorder
            }
            log.add(e.progressPercentage());
        });

        if (withContext) {
            PumpContext.run(worker::runWorkerAsync);
        } else {
            worker.runWorkerAsync();
        }

        completions.take();
        assertThat(log).isEqualTo(IntStream.rangeClosed(1, 100).boxed().toList());
        assertThat(SynchronizationContext.current()).as("left on the caller").isNull();
    }
}
