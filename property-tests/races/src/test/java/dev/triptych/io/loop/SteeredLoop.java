package dev.triptych.io.loop;

import dev.triptych.io.driver.Reaper;
import dev.triptych.io.driver.Request;
import dev.triptych.races.Internals;
import java.io.IOException;
import java.time.Duration;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.SynchronousQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;

/** A real loop whose threads are a scenario's racers. Its reaper has no I/O, and only sleeps until it is woken. */
public final class SteeredLoop implements Reaper {
    private final LoopGroup group = new LoopGroup(1, 1, Duration.ZERO, () -> {});
    public final IoLoop loop = new IoLoop(group, this);
    private final Queue<Runnable> offers = new ConcurrentLinkedQueue<>();
    private final AtomicBoolean reaping = new AtomicBoolean();
    final AtomicInteger closes = new AtomicInteger();
    private boolean woken;

    public SteeredLoop() {
        Internals.silenceWatch(group, "watch");
        ((AtomicInteger) Internals.get(group, "holds")).incrementAndGet();
        Internals.set(group, "threads", new ThreadPoolExecutor(0, 1, 0, TimeUnit.SECONDS, new SynchronousQueue<>()) {
            @Override
            public void execute(Runnable takeover) {
                offers.add(takeover);
            }
        });
    }

    /** For a scenario in which no racer serves the loop. */
    public void runQueued() {
        Queue<?> inbox = (Queue<?>) Internals.get(loop, "inbox");
        while (!inbox.isEmpty()) {
            ((Runnable) inbox.remove()).run();
        }
    }

    /** What the loop's first thread runs. */
    Runnable firstShift() {
        loop.offer(1);
        return offers.remove();
    }

    /** Does what the watch and a spare thread do when they find the loop in one job twice. */
    void takeOverIfBusy() {
        loop.inspect();
        loop.inspect();
        Optional.ofNullable(offers.poll()).ifPresent(Runnable::run);
    }

    @Override
    public void reap(boolean wait, Consumer<Request> finished) throws IOException {
        if (reaping.getAndSet(true)) {
            throw new AssertionError("Two threads own the loop.");
        }
        synchronized (this) {
            while (wait && !woken) {
                try {
                    wait();
                } catch (InterruptedException e) {
                    throw new IOException(e);
                }
            }
            woken = false;
        }
        reaping.set(false);
    }

    @Override
    public synchronized void wake() {
        woken = true;
        notifyAll();
    }

    @Override
    public void close() {
        closes.incrementAndGet();
    }
}
