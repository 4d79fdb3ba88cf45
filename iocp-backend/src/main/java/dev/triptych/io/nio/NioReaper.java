package dev.triptych.io.nio;

import dev.triptych.io.driver.Reaper;
import dev.triptych.io.driver.Request;
import java.io.IOException;
import java.nio.channels.SelectableChannel;
import java.nio.channels.SelectionKey;
import java.nio.channels.Selector;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A selector, and the requests that were aborted without it. */
final class NioReaper implements Reaper {
    private final Selector selector;
    private final Queue<Request> aborted = new ConcurrentLinkedQueue<>();

    /** Held around each selection, so that {@link #releaseClosedChannels} can take a turn. */
    private final ReentrantLock gate = new ReentrantLock(true);

    private final AtomicInteger waitingAtGate = new AtomicInteger();

    /** Set before the reaper looks for work, and read after work is added, so that one side sees the other. */
    private volatile boolean selecting;

    // Written by the reaping thread and read without synchronization: a stale value costs only a system call.
    private @Nullable Thread reapingThread;
    private int round;

    NioReaper() throws IOException {
        selector = Selector.open();
    }

    @Override
    public void reap(boolean wait, Consumer<Request> finished) throws IOException {
        reapingThread = Thread.currentThread();
        round++;
        Consumer<SelectionKey> onReady = key -> ((NioEndpoint<?>) key.attachment()).onReady(finished);
        gate.lock();
        try {
            selecting = wait;
            if (wait && aborted.isEmpty() && waitingAtGate.get() == 0) {
                selector.select(onReady);
            } else {
                selector.selectNow(onReady);
            }
        } finally {
            selecting = false;
            gate.unlock();
        }
        for (Request request = aborted.poll(); request != null; request = aborted.poll()) {
            finished.accept(request);
        }
    }

    @Override
    public void wake() {
        selector.wakeup();
    }

    @Override
    public void close() throws IOException {
        selector.close();
    }

    SelectionKey register(SelectableChannel channel, NioEndpoint<?> endpoint) throws IOException {
        return channel.register(selector, 0, endpoint);
    }

    void abort(Request request) {
        request.abort(0);
        aborted.add(request);
        noteChange();
    }

    /** A selector sees a changed or canceled key only at the start of a selection. */
    void noteChange() {
        if (selecting && !Thread.currentThread().equals(reapingThread)) {
            wake();
        }
    }

    int round() {
        return round;
    }

    /** Whether the caller is running the callbacks of the selection numbered {@code someRound}. */
    boolean isServing(int someRound) {
        return someRound == round && Thread.currentThread().equals(reapingThread);
    }

    /**
     * The JDK keeps a closed channel's descriptor open until the next selection. This makes one now. Readiness is
     * level-triggered, so ignoring what it finds loses nothing.
     */
    void releaseClosedChannels() throws IOException {
        waitingAtGate.incrementAndGet();
        wake();
        gate.lock();
        try {
            selector.selectNow(key -> {});
        } finally {
            waitingAtGate.decrementAndGet();
            wake(); // in place of any wake-up that this selection swallowed
            gate.unlock();
        }
    }
}
