package dev.triptych.core.usage;

import static dev.triptych.core.Threads.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.triptych.core.PoolStatistics;
import dev.triptych.core.Scope;
import dev.triptych.core.SynchronizationContext;
import dev.triptych.core.ThreadPool;
import dev.triptych.core.Threads;
import dev.triptych.core.cell.Dependent;
import dev.triptych.core.diagnostics.Diagnostics;
import dev.triptych.core.runtime.Nanos;
import dev.triptych.core.runtime.Trace;
import java.lang.ref.WeakReference;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class PendingWorkTest {
    @AutoClose
    private final Scope tracking = Diagnostics.track();

    /** Without ids, ages and line numbers. */
    private static String dump() {
        return Diagnostics.dumpPendingWork().replaceAll(" #\\d+|\\d+ ms ago |\\(\\w+\\.java:\\d+\\)", "");
    }

    private static Job job(String name) {
        return Diagnostics.name(new Job(), name);
    }

    private static String entry(String name) {
        return name + ", begun on \"" + Thread.currentThread().getName() + "\" at new Job\n";
    }

    @Test
    void finishedWorkIsNotListed() {
        job("done").finish(1);

        assertThat(dump()).isEqualTo("Nothing is pending.\n");
    }

    @Test
    void anEntryGivesItsAgeAndItsLine() {
        long start = System.nanoTime();
        Job job = job("slow");
        eventually(() -> !Diagnostics.dumpPendingWork().contains("begun 0 ms"));

        Matcher entry = Pattern.compile("slow #\\d+, begun (\\d+) ms ago .* at new Job\\(Job.java:\\d+\\)\n")
                .matcher(Diagnostics.dumpPendingWork());
        assertThat(entry.find()).isTrue();
        assertThat(Duration.ofMillis(Long.parseLong(entry.group(1))))
                .isLessThan(Duration.ofNanos(System.nanoTime() - start));
        Trace.tracer().suspends(job);
        assertThat(dump()).contains(", last suspended at PendingWorkTest.anEntryGivesItsAgeAndItsLine\n");
        job.finish(1);
    }

    @Test
    void eachOperationSaysWhatItStillWaitsFor() {
        Job done = job("done");
        done.finish(1);
        Job first = job("first");
        first.link = SynchronizationContext.oneAtATime();
        Job both = job("both");
        both.link = List.of(done, (Dependent) () -> first);

        assertThat(dump())
                .isEqualTo("Pending operations (2):\n  " + entry("first") + "    waits for a one-at-a-time context\n  "
                        + entry("both") + "    waits for " + entry("first"));
        both.finish(1);
    }

    @Test
    void aBlockedThreadIsFollowedToTheEndOfItsChainWithoutTracking() throws Exception {
        tracking.close();
        Job outer = new Job();
        Job inner = new Job();
        outer.link = inner;
        inner.link = Thread.currentThread();
        var waiter = Threads.start(() -> outer.await(Nanos.NEVER));
        eventually(() -> dump().contains("Blocked threads"));

        eventually(() -> dump().startsWith(
                        "Blocked threads (1):\n  \"" + waiter.thread().getName() + "\" at Job.await\n"
                                + "    waits for a pending Job\n".repeat(2) + "    waits for its code, which runs on \""
                                + Thread.currentThread().getName() + "\" at PendingWorkTest.dump\nTracking is off."));
        outer.finish(1);
        assertThat(waiter.get()).isEqualTo(1);
    }

    @Test
    void longListsAreCutAndSaySo() {
        List<Job> jobs = Stream.generate(() -> job("one")).limit(200).toList();
        assertThat(dump()).doesNotContain("more");
        Job all = job("all");
        jobs.get(0).link = jobs.subList(1, 12);
        jobs.get(1).link = jobs.subList(2, 12);

        assertThat(dump())
                .startsWith("Pending operations (201):")
                .endsWith("  and 1 more\n")
                .containsOnlyOnce("and more");
        assertThat(dump().lines().filter(line -> line.contains("waits for"))).hasSize(20);
        all.finish(1);
        jobs.forEach(job -> job.finish(1));
    }

    @Test
    void aBeginIsCalledOutFromItsCompletionUntilItsEnd() {
        Job read = job("read");
        Trace.tracer().needsEnd(read);
        assertThat(dump()).doesNotContain("End was never called");

        read.finish(1);
        assertThat(dump())
                .startsWith("Completed, but End was never called")
                .endsWith(entry("read"))
                .hasLineCount(2);

        Trace.tracer().ended(read);
        assertThat(dump()).isEqualTo("Nothing is pending.\n");
    }

    @Test
    void trackingKeepsNothingAliveAndRemembersWhatWasDropped() {
        WeakReference<Job> dropped = new WeakReference<>(job("dropped"));
        eventually(() -> {
            System.gc();
            return dropped.refersTo(null);
        });

        assertThat(dump()).endsWith(entry("dropped") + "    was collected, so nothing can complete it\n");
    }

    @Test
    void aPoolIsStarvedOnlyWhenEveryThreadIsBlockedAndJobsWait() {
        Job gate = new Job();
        AtomicBoolean computed = new AtomicBoolean();
        try (ThreadPool pool = new ThreadPool(2, 1)) {
            pool.execute(() -> {
                Threads.computeUntil(computed);
                gate.await(Nanos.NEVER);
            });
            eventually(() -> pool.statistics().runningThreads() == 1);
            pool.execute(() -> {});
            assertThat(pool.statistics()).isEqualTo(new PoolStatistics(1, 1, 0, 1, 1));
            assertThat(dump()).doesNotContain("Starved");

            computed.set(true);
            eventually(
                    () -> dump().startsWith("Starved pools (1):\n  a thread pool has all its 1 threads blocked, one at"
                            + " Job.await, and a queue of 1."));

            pool.setMaxThreads(2);
            assertThat(dump()).doesNotContain("Starved");
        } finally {
            computed.set(true);
            gate.finish(1);
        }
        eventually(() -> !dump().contains("Blocked"));
    }

    @Test
    void aPoolThatSleepsIsStarvedTooButNotWithAnEmptyQueue() {
        Semaphore gate = new Semaphore(0);
        try (ThreadPool pool = new ThreadPool(2, 1)) {
            pool.execute(gate::acquireUninterruptibly);
            eventually(gate::hasQueuedThreads);
            assertThat(dump()).doesNotContain("Starved");

            pool.execute(() -> {});
            eventually(() -> dump().contains("Starved"));
        } finally {
            gate.release();
        }
    }

    @Test
    void trackingLastsUntilItsLastScopeIsClosed() {
        Scope second = Diagnostics.track();
        Job job = job("kept");
        second.close();
        second.close();
        assertThat(dump()).contains("kept");

        tracking.close();
        assertThat(Trace.on).isFalse();
        assertThat(dump()).doesNotContain("kept").contains("-Dtriptych.track=true");
        assertThat(Diagnostics.name(job, "ignored")).isSameAs(job);
    }
}
