package dev.triptych.core;

import dev.triptych.core.runtime.Blocking;
import dev.triptych.core.runtime.Chain;
import dev.triptych.core.runtime.Duty;
import dev.triptych.core.runtime.Nanos;
import dev.triptych.core.runtime.ThreadState;
import dev.triptych.core.runtime.Trace;
import dev.triptych.core.runtime.Watch;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * A queue with the scheduling rules of a Windows I/O completion port, in pure Java.
 *
 * <ul>
 *   <li>Packets leave in the order they were posted.
 *   <li>The thread that began to wait last is woken first, so a few warm threads do the work.
 *   <li>A thread counts as running from when it gets a packet until it next dequeues, from this port or another. While
 *       as many run as the concurrency value allows, no waiter is woken.
 *   <li>A running thread that blocks or ends stops counting, so that another can take its place. The port learns of
 *       the library's own waits at once, and of sleeps, locks and blocking I/O within milliseconds. When that thread
 *       wakes, more than the concurrency value run for a while.
 * </ul>
 *
 * <p><b>Thread:</b> callable from any thread. An interrupted dequeue throws {@link ThreadInterruptedException} and
 * takes no packet.
 */
public final class CompletionPort implements AutoCloseable {
    /*
     * A member moves, always under the lock:
     *
     *   IDLE    -> RUNNING   it takes a packet, or is handed one
     *   RUNNING -> BLOCKED   it says so, or the watch sees it
     *   BLOCKED -> RUNNING   likewise
     *   RUNNING | BLOCKED -> IDLE   it dequeues, leaves or ends
     *
     * Posting, and dequeuing by a running member, take no lock. No wake-up is lost, because a poster adds its packet
     * and then reads `running`, while whoever lowers `running` looks at the packets afterwards.
     */
    private enum State {
        IDLE,
        RUNNING,
        BLOCKED
    }

    private static final ThreadLocal<@Nullable Member> MEMBERSHIP = new ThreadLocal<>();

    /** Packets, or for a pool, jobs of its own kinds. */
    private final PacketQueue packets = new PacketQueue();

    private final Watch watch = new Watch(this::inspect, this::needsWatching);
    private final int concurrency;
    private final Runnable onShortOfThreads;

    /** What diagnostics call this queue: the port itself, or the pool that it serves. */
    private final Object owner;

    // Written under the lock. The volatile ones are also read without it.
    private final Object lock = new Object();
    private final Chain<Member> waiters = new Chain<>();
    private final Chain<Member> busy = new Chain<>();
    private volatile int running;
    private volatile boolean closed;

    /** A port on which at most {@code concurrency} threads run at once. Zero means the number of processors. */
    public CompletionPort(int concurrency) {
        this(concurrency, null, () -> {});
    }

    /** The hook runs, under the lock, when a packet could run but no thread waits for it. */
    CompletionPort(int concurrency, @Nullable ThreadPool pool, Runnable onShortOfThreads) {
        if (concurrency < 0) {
            throw new IllegalArgumentException("The concurrency value " + concurrency
                    + " is negative. Pass a number of threads, or 0 for the number of processors.");
        }
        this.concurrency = concurrency == 0 ? Runtime.getRuntime().availableProcessors() : concurrency;
        this.onShortOfThreads = onShortOfThreads;
        this.owner = pool == null ? this : pool;
    }

    public int concurrency() {
        return concurrency;
    }

    /** How many threads count against the concurrency value now. */
    public int runningThreads() {
        return running;
    }

    public int waitingThreads() {
        synchronized (lock) {
            return waiters.toList().size();
        }
    }

    /** Counts the packets that no thread has taken yet, in time proportional to their number. */
    public int queuedPackets() {
        return packets.size();
    }

    /** Posts the packet of an operation that succeeded. */
    public void post(int bytes, @Nullable Object key, @Nullable Object operation) {
        post(new CompletionPacket(bytes, key, operation, null));
    }

    /** Queues a packet. Never blocks. */
    public void post(CompletionPacket packet) {
        add(packet, true);
    }

    /**
     * A running thread that will soon dequeue may choose to wake nobody. If it blocks instead, or takes more than a few
     * milliseconds, another thread is woken then.
     */
    void add(Object packet, boolean wake) {
        requireOpen();
        if (Trace.on) {
            Trace.tracer().queued(owner, packet);
        }
        packets.add(packet);
        if (running < (wake ? concurrency : 1)) {
            dispatch();
        } else {
            watch.alert();
        }
    }

    /**
     * Blocks until a packet is this thread's to run.
     *
     * @throws ObjectDisposedException if the port is closed, or closes meanwhile
     */
    public CompletionPacket dequeue() {
        return Objects.requireNonNull(dequeue(Timeout.INFINITE));
    }

    /** Like {@link #dequeue()}, and returns null if the time runs out first. */
    public @Nullable CompletionPacket dequeue(Duration timeout) {
        return (CompletionPacket) dequeue(Nanos.of(timeout), () -> false);
    }

    /** Waits for one packet, and takes up to {@code limit} if more are queued. Empty if the time runs out. */
    public List<CompletionPacket> dequeueBatch(int limit, Duration timeout) {
        if (limit < 1) {
            throw new IllegalArgumentException("A batch of " + limit + " packets holds nothing. Pass 1 or more.");
        }
        List<CompletionPacket> batch = new ArrayList<>();
        CompletionPacket packet = dequeue(timeout);
        while (packet != null) {
            batch.add(packet);
            packet = batch.size() < limit ? (CompletionPacket) taken(packets.poll()) : null;
        }
        return batch;
    }

    /** Stops counting the calling thread as running, for a thread that will not dequeue again soon. */
    public void leave() {
        Member member = MEMBERSHIP.get();
        if (member != null && member.port() == this) {
            MEMBERSHIP.remove();
            ThreadState.current().drop(member);
            synchronized (lock) {
                member.moveTo(State.IDLE);
                dispatch();
            }
        }
    }

    /** Drops the queued packets, as Windows does, and makes every waiting and later call throw. */
    @Override
    public void close() {
        synchronized (lock) {
            closed = true;
            while (!packets.isEmpty()) {
                packets.poll();
            }
            waiters.toList().forEach(waiter -> LockSupport.unpark(waiter.thread));
        }
    }

    @Override
    public String toString() {
        return "a completion port";
    }

    /** Also gives up, and returns null, if the thread is unparked while {@code giveUp} holds. */
    @Nullable
    Object dequeue(long timeoutNanos, BooleanSupplier giveUp) {
        requireOpen();
        Member member = join();
        member.probe.noteProgress();
        if (member.state == State.RUNNING && running <= concurrency) {
            Object packet = packets.poll();
            if (packet != null) {
                return taken(packet);
            }
        }
        synchronized (lock) {
            member.moveTo(State.IDLE);
            waiters.addLast(member);
            dispatch();
        }
        Blocking.until(() -> member.handed != null || closed || giveUp.getAsBoolean(), timeoutNanos);
        if (member.handed == null) {
            synchronized (lock) {
                if (member.handed == null) {
                    waiters.remove(member);
                }
            }
        }
        Object packet = member.handed;
        member.handed = null;
        if (packet == null) {
            leave();
            requireOpen();
            ThreadInterruptedException.throwIfInterrupted();
        }
        return taken(packet);
    }

    private @Nullable Object taken(@Nullable Object packet) {
        if (Trace.on && packet != null) {
            Trace.tracer().dequeued(owner, packet);
        }
        return packet;
    }

    /** Hands packets to the newest waiters while the concurrency value allows. */
    void dispatch() {
        synchronized (lock) {
            while (running < concurrency && !packets.isEmpty()) {
                Member waiter = waiters.last();
                if (waiter == null) {
                    onShortOfThreads.run();
                    return;
                }
                Object packet = packets.poll();
                if (packet != null) {
                    waiters.remove(waiter);
                    waiter.moveTo(State.RUNNING);
                    waiter.hand(packet);
                }
            }
            if (needsWatching()) {
                watch.alert();
            }
        }
    }

    private Member join() {
        Member member = MEMBERSHIP.get();
        if (member != null && member.port() == this) {
            return member;
        }
        if (member != null) {
            member.port().leave();
        }
        member = new Member();
        MEMBERSHIP.set(member);
        ThreadState.current().assume(member);
        return member;
    }

    private boolean needsWatching() {
        return !closed && running > 0 && !packets.isEmpty();
    }

    /** Brings the count up to date with what the busy threads are really doing. */
    private void inspect() {
        List<Member> members;
        synchronized (lock) {
            members = busy.toList();
        }
        for (Member member : members) {
            if (member.thread.isAlive()) {
                member.recount();
            } else {
                synchronized (lock) {
                    member.moveTo(State.IDLE);
                }
            }
        }
        dispatch();
    }

    private void requireOpen() {
        if (closed) {
            throw new ObjectDisposedException(
                    "The CompletionPort is closed. Post a stop packet for each thread before you close it.");
        }
    }

    /** One thread's standing with this port. It is in {@code busy} unless idle, and in {@code waiters} while it waits. */
    private final class Member extends Chain.Link<Member> implements Duty {
        final Thread thread = Thread.currentThread();
        final BlockProbe probe = new BlockProbe(thread);
        volatile State state = State.IDLE;
        volatile @Nullable Object handed;

        /** Whether the thread said that it blocks, in which case the watch need not guess. Guarded by the lock. */
        private boolean announced;

        CompletionPort port() {
            return CompletionPort.this;
        }

        void hand(Object packet) {
            handed = packet;
            if (!thread.equals(Thread.currentThread())) {
                LockSupport.unpark(thread);
            }
        }

        @SuppressWarnings("NonAtomicVolatileUpdate") // under the lock
        void moveTo(State next) {
            if (state == State.IDLE && next != State.IDLE) {
                busy.addLast(this);
            } else if (state != State.IDLE && next == State.IDLE) {
                busy.remove(this);
            }
            running += (next == State.RUNNING ? 1 : 0) - (state == State.RUNNING ? 1 : 0);
            state = next;
        }

        void recount() {
            boolean blocked = handed == null && probe.isBlocked();
            synchronized (lock) {
                if (state != State.IDLE && !announced) {
                    moveTo(blocked && !probe.hasProgressed() ? State.BLOCKED : State.RUNNING);
                }
            }
        }

        @Override
        public void handOver() {
            if (state == State.IDLE) {
                return;
            }
            synchronized (lock) {
                if (handed == null) {
                    announced = true;
                    moveTo(State.BLOCKED);
                    dispatch();
                }
            }
        }

        @Override
        public void resume() {
            if (state == State.BLOCKED) {
                synchronized (lock) {
                    announced = false;
                    moveTo(State.RUNNING);
                }
            }
        }
    }
}
