package dev.triptych.io.loop;

import dev.triptych.core.Action;
import dev.triptych.core.ErrorHandler;
import dev.triptych.core.ThreadPool;
import dev.triptych.core.runtime.Duty;
import dev.triptych.core.runtime.ThreadState;
import dev.triptych.core.runtime.Trace;
import dev.triptych.io.driver.Reaper;
import dev.triptych.io.driver.Request;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Reaps one {@link Reaper} and runs the callbacks, on whichever thread owns the loop at the moment.
 *
 * <pre>
 * turn even -> odd    the owner goes off to run one job
 * turn odd -> even    by CAS: the owner comes back, or a spare thread takes over. The winner owns the loop
 * </pre>
 *
 * Only the owner touches {@code ready} and reaps, and only while the turn is even. Its write of an odd turn publishes
 * both to whoever wins the CAS. So a takeover inherits the completions already reaped, and the thread it displaced just
 * finishes its job and becomes a spare. A new loop starts on an odd turn, and its first thread takes over from nobody.
 */
public final class IoLoop implements Executor {
    /** Rounds of posted jobs between two looks at the driver. Each saves a system call and delays other handles. */
    private static final int ROUNDS_PER_REAP = 4;

    /** Operations that one job may finish at once before the other handles of its loop get their turn. */
    private static final int IMMEDIATE_BUDGET = 64;

    private final LoopGroup group;
    private final Reaper reaper;
    private final Queue<Runnable> inbox = new ConcurrentLinkedQueue<>();
    private final AtomicLong turn = new AtomicLong(1);

    /** The group, each open handle, and each request pending on a closed one. The loop ends when none is left. */
    private final AtomicInteger holds = new AtomicInteger(1);

    // A poster adds its job and then reads these; the owner sets one and then looks at the inbox.
    private volatile boolean sleeping;
    private volatile boolean stopped;

    // The owner's.
    private final Queue<Runnable> ready = new ArrayDeque<>();
    private final Consumer<Request> onReaped = ready::add;
    private final Spin spin = new Spin();
    private int roundsSinceReap;

    // The watch's.
    private long turnAtLastLook;

    IoLoop(LoopGroup group, Reaper reaper) {
        this.group = group;
        this.reaper = reaper;
    }

    public Reaper reaper() {
        return reaper;
    }

    /** Queues a job. Callable from any thread. After the loop has ended, the job goes to the pool. */
    @Override
    public void execute(Runnable job) {
        if (Trace.on) {
            Trace.tracer().queued(this, job);
        }
        inbox.add(job);
        if (sleeping) {
            sleeping = false;
            reaper.wake();
        } else if (stopped) {
            drainToPool();
        }
    }

    /** Runs the completion of an operation that finished at once: here, unless this I/O thread has had its share. */
    public static void completeAtOnce(Runnable completion) {
        if (ThreadState.current().ownQueue() instanceof Shift shift && ++shift.immediate > IMMEDIATE_BUDGET) {
            shift.execute(completion);
        } else {
            completion.run();
        }
    }

    /** Keeps the loop running until {@link #release}. The caller must have a hold already. */
    public void retain() {
        holds.incrementAndGet();
    }

    public void release() {
        if (holds.decrementAndGet() == 0) {
            execute(() -> {});
        }
    }

    /** Asks for a thread to take the loop over, unless the job of {@code busyTurn} returns first. */
    void offer(long busyTurn) {
        group.runOnSpare(() -> {
            if (turn.compareAndSet(busyTurn, busyTurn + 1)) {
                if (Trace.on && busyTurn > 1) {
                    Trace.tracer().threadAdded(this);
                }

                new Shift(busyTurn + 1).serve();
            }
        });
    }

    /** Offers the loop if it is in the same job as at the last look. Returns whether it has moved since then. */
    boolean inspect() {
        long now = turn.get();
        boolean moved = now != turnAtLastLook;
        turnAtLastLook = now;
        if (!moved && isAway(now)) {
            offer(now);
        }
        return moved;
    }

    /** Reads the owner's queue without synchronization, which gives a recent size. */
    int queueLength() {
        return inbox.size() + Math.max(0, ready.size());
    }

    @Override
    public String toString() {
        return "an I/O loop";
    }

    boolean isRunningJob() {
        return isAway(turn.get());
    }

    private static boolean isAway(long turn) {
        return (turn & 1) == 1;
    }

    /** Returns the next job, or null when the loop is to end. */
    private @Nullable Runnable nextJob() {
        while (ready.isEmpty()) {
            if (!inbox.isEmpty() && roundsSinceReap++ < ROUNDS_PER_REAP) {
                takeInbox();
            } else if (holds.get() == 0) {
                return null;
            } else if (!inbox.isEmpty() || !reaper.gainsFromPolling() || !spin.isWorthTrying() || !pollForAMoment()) {
                reap();
            }
        }
        return ready.remove();
    }

    /** Returns whether work came. */
    private boolean pollForAMoment() {
        long start = System.nanoTime();
        boolean found;
        do {
            ask(() -> reaper.poll(onReaped));
            found = !ready.isEmpty() || !inbox.isEmpty();
        } while (!found && System.nanoTime() - start < Spin.NANOS);
        spin.note(found);
        return found;
    }

    private void reap() {
        sleeping = true;
        takeInbox();
        boolean idle = ready.isEmpty();
        if (!idle) {
            sleeping = false;
        }
        ask(() -> reaper.reap(idle, onReaped));
        sleeping = false;
    }

    private void ask(Action reaping) {
        roundsSinceReap = 0;
        try {
            Thread.interrupted(); // or the driver's wait would return at once, forever
            reaping.run();
        } catch (Throwable e) {
            ErrorHandler.report(e);
            LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(100)); // a lasting fault must not spin
        }
    }

    /** Takes a bounded number, since posters may be faster than this thread. */
    private void takeInbox() {
        for (int taken = 0; taken < 1024; taken++) {
            Runnable job = inbox.poll();
            if (job == null) {
                return;
            }
            ready.add(job);
        }
    }

    private void stop() {
        stopped = true;
        drainToPool();
        try {
            reaper.close();
        } catch (IOException e) {
            ErrorHandler.report(e);
        } finally {
            group.release();
        }
    }

    private void drainToPool() {
        for (Runnable job = inbox.poll(); job != null; job = inbox.poll()) {
            ThreadPool.unsafeQueueUserWorkItem(job::run);
        }
    }

    /** One thread's time as the owner. */
    private final class Shift implements Duty, Executor {
        private final ThreadState thread = ThreadState.current();
        private long ownTurn;
        private int immediate;

        Shift(long firstTurn) {
            ownTurn = firstTurn;
        }

        void serve() {
            thread.assume(this);
            thread.setOwnQueue(this);
            try {
                while (runNextJob()) {
                    ownTurn++;
                }
            } finally {
                thread.setOwnQueue(null);
                thread.drop(this);
            }
        }

        /** Returns whether this thread still owns a running loop. */
        private boolean runNextJob() {
            Runnable job = nextJob();
            if (job == null) {
                stop();
                return false;
            }
            immediate = 0;
            turn.set(++ownTurn);
            try {
                group.watch().alert();
                if (Trace.on) {
                    Trace.tracer().dequeued(IoLoop.this, job);
                }

                job.run();
            } catch (Throwable error) {
                ErrorHandler.report(error);
            }
            thread.reset();
            return turn.compareAndSet(ownTurn, ownTurn + 1);
        }

        @Override
        public void execute(Runnable job) {
            IoLoop.this.execute(job);
        }

        @Override
        public void handOver() {
            if (isAway(ownTurn) && turn.get() == ownTurn) {
                offer(ownTurn);
            }
        }
    }
}
