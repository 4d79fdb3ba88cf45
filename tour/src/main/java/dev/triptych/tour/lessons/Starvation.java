package dev.triptych.tour.lessons;

import static dev.triptych.core.diagnostics.Diagnostics.mark;
import static dev.triptych.core.diagnostics.Diagnostics.name;
import static dev.triptych.tap.Async.await;

import dev.triptych.core.PoolStatistics;
import dev.triptych.core.ThreadPool;
import dev.triptych.core.diagnostics.Diagnostics;
import dev.triptych.tap.Task;
import dev.triptych.tap.TaskFactory;
import dev.triptych.tap.TaskScheduler;
import java.util.concurrent.Callable;
import java.util.concurrent.CyclicBarrier;

/** Jobs that block on other jobs of the same pool. */
final class Starvation implements Lesson {
    /** Two threads, of which none runs or is free, and two jobs in the queue. */
    private static final PoolStatistics STUCK = new PoolStatistics(2, 0, 0, 2, 2);

    @Override
    public String question() {
        return "A pool has at most two threads. Two requests arrive, and each starts a query on that pool and blocks for"
                + " its answer. When do the queries run?";
    }

    @Override
    public void run() throws Exception {
        try (ThreadPool pool = new ThreadPool(2, 2)) {
            TaskFactory tasks = new TaskFactory(TaskScheduler.of(pool));
            Task<?> requests =
                    twoAtOnce(tasks, () -> Task.fromResult(query(tasks).join()));

            Actors.waitUntil(() -> pool.statistics().equals(STUCK)
                    && Diagnostics.dumpPendingWork().startsWith("Starved"));
            mark("the dump says: "
                    + Diagnostics.dumpPendingWork()
                            .lines()
                            .skip(1)
                            .findFirst()
                            .orElseThrow()
                            .strip());
            mark("raising the bound, to get out");
            pool.setMaxThreads(3);
            requests.join();
        }
    }

    private static Task<Integer> query(TaskFactory tasks) {
        return name(tasks.startNew(() -> 42), "query");
    }

    private static Task<?> twoAtOnce(TaskFactory tasks, Callable<Task<Integer>> handler) {
        CyclicBarrier bothArrived = new CyclicBarrier(2);
        Callable<Task<Integer>> request = () -> {
            bothArrived.await();
            return handler.call();
        };
        return Task.whenAll(
                Task.unwrap(name(tasks.startNew(request), "request")),
                Task.unwrap(name(tasks.startNew(request), "request")));
    }

    @Override
    public String explanation() {
        return "Never. Each query needs a thread, and each thread waits for a query. The processor is idle and the queue"
                + " grows. A pool hides this by adding threads, until a burst of requests reaches its bound. An await gives"
                + " the thread back, so two threads are enough for any number of requests.";
    }

    @Override
    public void fix() {
        try (ThreadPool pool = new ThreadPool(2, 2)) {
            TaskFactory tasks = new TaskFactory(TaskScheduler.of(pool));
            twoAtOnce(tasks, () -> Task.fromResult(await(query(tasks)))).join();
            mark("both requests were answered by " + pool.threadCount() + " threads");
        }
    }
}
