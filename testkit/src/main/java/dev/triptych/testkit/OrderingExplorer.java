package dev.triptych.testkit;

import dev.triptych.tap.Task;
import dev.triptych.tap.TaskFactory;
import java.time.Duration;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;

/**
 * Runs asynchronous code in many orders, to find the one in which it fails. A scenario runs as a task of a seeded {@link
 * ManualScheduler}, so every {@code await}, {@code continueWith} and {@code Task.factory().startNew} in it comes back to
 * that scheduler, which picks what runs next. The scenario makes its own state, and its task fails if a check does.
 *
 * <p>Only what goes through the scheduler is ordered. Work on the pool, real timers and I/O is waited for, but a seed
 * cannot replay it.
 *
 * <p><b>Thread:</b> scenarios run on the caller.
 */
public final class OrderingExplorer {
    private final Duration patience;

    /** An explorer that calls a scenario stuck after five seconds with nothing to run. */
    public OrderingExplorer() {
        this(Duration.ofSeconds(5));
    }

    public OrderingExplorer(Duration patience) {
        if (patience.isNegative()) {
            throw new IllegalArgumentException("A patience of " + patience + " is negative. Pass zero or more.");
        }
        this.patience = patience;
    }

    /**
     * Runs the scenario with each seed from 1 to {@code orderings}.
     *
     * @throws AssertionError that names the first seed with which it fails or is stuck
     */
    public void explore(int orderings, Callable<? extends Task<?>> scenario) {
        if (orderings < 1) {
            throw new IllegalArgumentException("Exploring " + orderings + " orderings checks nothing. Pass 1 or more.");
        }
        for (long seed = 1; seed <= orderings; seed++) {
            replay(seed, scenario);
        }
    }

    /**
     * Runs the scenario once, in the order that the seed gives.
     *
     * @throws AssertionError if it fails, with its exception as the cause, or is stuck
     */
    public void replay(long seed, Callable<? extends Task<?>> scenario) {
        Objects.requireNonNull(scenario, "scenario");
        ManualScheduler scheduler = new ManualScheduler(seed);
        Task<Task<?>> started = new TaskFactory(scheduler)
                .<Task<?>>startNew(
                        () -> Objects.requireNonNull(scenario.call(), "The scenario returned null. Return its task."));
        Task<?> verdict = Task.<@Nullable Object>unwrap(started).continueWith(Task::join, scheduler);
        String advice = " with seed " + seed + ". To see it again, call replay(" + seed + ", scenario).";
        if (!runToEnd(scheduler, verdict)) {
            throw new AssertionError("The scenario is stuck" + advice);
        }
        try {
            verdict.join();
        } catch (Throwable failure) {
            throw new AssertionError("The scenario fails" + advice, failure);
        }
    }

    private boolean runToEnd(ManualScheduler scheduler, Task<?> verdict) {
        try {
            while (!verdict.isCompleted() && scheduler.awaitWork(patience)) {
                scheduler.runNext();
            }
            return verdict.isCompleted();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new AssertionError("The thread was interrupted before the scenario ended.", e);
        }
    }
}
