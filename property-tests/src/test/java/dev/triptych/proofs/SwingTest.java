package dev.triptych.proofs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import dev.triptych.core.ManualTimeProvider;
import dev.triptych.eap.BackgroundWorker;
import dev.triptych.tap.Task;
import dev.triptych.tap.TaskScheduler;
import java.awt.GraphicsEnvironment;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.Semaphore;
import javax.swing.JButton;
import javax.swing.JFrame;
import javax.swing.JProgressBar;
import javax.swing.SwingUtilities;
import org.junit.jupiter.api.Test;

class SwingTest {
    @Test
    void blockingTheEventThreadOnATaskThatNeedsItNamesTheCure() {
        Runnable block = () -> Task.delay(Duration.ofHours(1), new ManualTimeProvider())
                .continueWith(t -> 1, TaskScheduler.fromCurrentSynchronizationContext())
                .join();

        assertThatThrownBy(() -> SwingUtilities.invokeAndWait(block))
                .cause()
                .hasMessageContainingAll("Deadlock", "Swing", "await");
    }

    @Test
    void aWindowRunsAWorkerWithProgressAndCancelAllOnTheEventThread() throws Exception {
        assumeFalse(GraphicsEnvironment.isHeadless() && System.getenv("REQUIRE_DISPLAY") == null, "no display");
        BlockingQueue<String> log = new LinkedBlockingQueue<>();
        Semaphore shown = new Semaphore(0);
        BackgroundWorker worker = new BackgroundWorker();
        worker.setWorkerReportsProgress(true);
        worker.setWorkerSupportsCancellation(true);
        worker.doWork().add(e -> {
            for (int percent = 10; !worker.isCancellationPending(); percent += 10) {
                worker.reportProgress(percent);
                shown.acquire();
            }
            e.setCancel(true);
        });

        SwingUtilities.invokeAndWait(() -> {
            JProgressBar bar = new JProgressBar();
            JButton start = new JButton("Start");
            JButton cancel = new JButton("Cancel");
            JFrame window = new JFrame();
            window.add(bar, "North");
            window.add(start, "West");
            window.add(cancel, "East");
            window.pack();
            window.setVisible(true);
            start.addActionListener(click -> worker.runWorkerAsync());
            cancel.addActionListener(click -> worker.cancelAsync());
            worker.progressChanged().add(e -> {
                bar.setValue(e.progressPercentage());
                log.add(bar.getValue() + " " + SwingUtilities.isEventDispatchThread());
                if (bar.getValue() == 30) {
                    cancel.doClick(0);
                }
                shown.release();
            });
            worker.runWorkerCompleted().add(e -> {
                log.add("canceled " + (e.isCancelled() && window.isShowing()) + " "
                        + SwingUtilities.isEventDispatchThread());
                window.dispose();
            });
            start.doClick(0);
        });

        assertThat(List.of(log.take(), log.take(), log.take(), log.take()))
                .containsExactly("10 true", "20 true", "30 true", "canceled true true");
    }
}
