package dev.triptych.core.recorder;

import dev.triptych.core.PoolStatistics;
import dev.triptych.core.ThreadPool;
import dev.triptych.core.cell.Cell;
import dev.triptych.core.cell.Dependent;
import dev.triptych.core.cell.Links;
import dev.triptych.core.runtime.AllThreads;
import dev.triptych.core.runtime.LibraryThread;
import dev.triptych.core.runtime.Trace;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Writes the dump of pending work. The program runs on meanwhile, so its lines need not agree with each other. */
public final class PendingWork {
    /** The most entries in one section, and the most links shown under one entry. */
    static final int MAX_ENTRIES = 200;

    static final int MAX_LINKS = 10;

    private final StringBuilder text = new StringBuilder();
    private final Ledger ledger;

    private PendingWork(Ledger ledger) {
        this.ledger = ledger;
    }

    public static String dump() {
        Ledger tracked = Trace.tracer() instanceof Recorder recorder ? recorder.ledger : null;
        PendingWork dump = new PendingWork(tracked == null ? new Ledger() : tracked);
        dump.write();
        if (tracked == null) {
            dump.line("Tracking is off. For every pending operation, with its age and origin, and for each Begin"
                    + " without an End, run with -Dtriptych.track=true.");
        }
        return dump.text.isEmpty() ? "Nothing is pending.\n" : dump.text.toString();
    }

    private void write() {
        List<Work> open = ledger.open();
        section("Starved pools", starvedPools(), this::line);
        section(
                "Completed, but End was never called. Call it once for each Begin, or its error is lost",
                open.stream().filter(work -> work.completed && work.owesEnd).toList(),
                work -> line("  " + describe(work)));
        section("Blocked threads", blockedThreads(), this::writeThread);
        section(
                "Pending operations",
                open.stream().filter(work -> !work.completed).toList(),
                this::writeOperation);
    }

    private <T> void section(String title, List<T> entries, Consumer<T> writer) {
        if (!entries.isEmpty()) {
            line(title + " (" + entries.size() + "):");
            entries.stream().limit(MAX_ENTRIES).forEach(writer);
            if (entries.size() > MAX_ENTRIES) {
                line("  and " + (entries.size() - MAX_ENTRIES) + " more");
            }
        }
    }

    private void writeThread(Thread thread) {
        line("  \"" + thread.getName() + "\" at " + Caller.siteOf(thread));
        writeLinks(LockSupport.getBlocker(thread), true);
    }

    private void writeOperation(Work work) {
        line("  " + describe(work));
        Object operation = work.operation.get();
        if (operation == null) {
            line("    was collected, so nothing can complete it");
        }
        writeLinks(operation, false);
    }

    /** With {@code toTheEnd}, also what those links wait for in turn. */
    private void writeLinks(@Nullable Object waiter, boolean toTheEnd) {
        Deque<Object> links = new ArrayDeque<>(Links.of(waiter));
        for (int shown = 0; !links.isEmpty(); shown++) {
            if (shown == MAX_LINKS) {
                line("    and more");
                return;
            }
            Object link = links.remove();
            line("    waits for " + describeLink(link));
            if (toTheEnd) {
                links.addAll(Links.of(link));
            }
        }
    }

    private String describeLink(Object link) {
        Work work = ledger.find(link);
        if (work != null) {
            return describe(work);
        }
        if (link instanceof Thread thread) {
            return "its code, which runs on \"" + thread.getName() + "\" at " + Caller.siteOf(thread);
        }
        return link instanceof Cell ? "a pending " + Names.ofType(link) : Names.of(link);
    }

    private static String describe(Work work) {
        long age = TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - work.begunAt);
        String await = work.resumesAt.equals(work.origin) ? "" : ", last suspended at " + work.resumesAt;
        return work + ", begun " + age + " ms ago on \"" + work.thread + "\" at " + work.origin + await;
    }

    private void line(String line) {
        text.append(line).append('\n');
    }

    /** A thread that waits for a cell parks with a blocker that names it. */
    private static List<Thread> blockedThreads() {
        return AllThreads.list().stream()
                .filter(thread -> LockSupport.getBlocker(thread) instanceof Dependent)
                .toList();
    }

    private static List<String> starvedPools() {
        Map<ThreadPool, List<Thread>> workers = new LinkedHashMap<>();
        for (LibraryThread thread : LibraryThread.live()) {
            if (thread.owner() instanceof ThreadPool pool) {
                workers.computeIfAbsent(pool, first -> new ArrayList<>()).add(thread);
            }
        }
        List<String> starved = new ArrayList<>();
        workers.forEach((pool, threads) -> {
            PoolStatistics now = pool.statistics();
            if (now.queueLength() > 0
                    && now.availableThreads() == 0
                    && threads.stream().allMatch(thread -> isBlockedInJob(thread, now))) {
                starved.add("  " + pool + " has all its " + now.threads() + " threads blocked, one at "
                        + Caller.siteOf(threads.get(0)) + ", and a queue of " + now.queueLength()
                        + ". Await instead of blocking in its jobs, or raise its bound.");
            }
        });
        return starved;
    }

    /** Java calls a thread in a blocking read runnable, but the pool does not. One between jobs is about to take another. */
    private static boolean isBlockedInJob(Thread worker, PoolStatistics pool) {
        return (pool.runningThreads() == 0 || worker.getState() != Thread.State.RUNNABLE)
                && Stream.of(worker.getStackTrace())
                        .anyMatch(frame -> frame.getClassName().equals(ThreadPool.class.getName())
                                && frame.getMethodName().equals("runJob"));
    }
}
