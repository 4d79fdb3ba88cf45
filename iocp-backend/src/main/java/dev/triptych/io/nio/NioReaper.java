package dev.triptych.io.nio;

import dev.triptych.core.ErrorHandler;
import dev.triptych.io.driver.Reaper;
import dev.triptych.io.driver.Request;
import dev.triptych.io.driver.Rounds;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.SelectableChannel;
import java.nio.channels.SelectionKey;
import java.nio.channels.Selector;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A selector, and the requests that finished without it. */
final class NioReaper implements Reaper {
    final Rounds rounds = new Rounds();

    private final Selector selector;
    private final Queue<Request> posted = new ConcurrentLinkedQueue<>();

    /** Held around each selection, so that {@link #releaseClosedChannels} can take a turn. */
    private final ReentrantLock gate = new ReentrantLock(true);

    private final AtomicInteger waitingAtGate = new AtomicInteger();

    /** Set before the reaper looks for work, and read after work is added, so that one side sees the other. */
    private volatile boolean selecting;

    private @Nullable ByteBuffer datagramBuffer;

    NioReaper() throws IOException {
        selector = Selector.open();
    }

    @Override
    public void reap(boolean wait, Consumer<Request> finished) throws IOException {
        rounds.next();
        Consumer<SelectionKey> onReady = key -> ((NioEndpoint<?>) key.attachment()).onReady(finished);
        gate.lock();
        try {
            selecting = wait;
            if (wait && posted.isEmpty() && waitingAtGate.get() == 0) {
                selector.select(onReady);
            } else {
                selector.selectNow(onReady);
            }
        } finally {
            selecting = false;
            gate.unlock();
        }
        for (Request request = posted.poll(); request != null; request = posted.poll()) {
            finished.accept(request);
        }
    }

    @Override
    public boolean gainsFromPolling() {
        return true;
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

    void post(Request request) {
        posted.add(request);
        noteChange();
    }

    /** A selector sees a changed or canceled key only at the start of a selection. */
    void noteChange() {
        if (selecting && !rounds.isReapingThread()) {
            wake();
        }
    }

    /** Shared by this reaper's datagram sockets, which lock it while they use it. */
    synchronized ByteBuffer datagramBuffer() {
        if (datagramBuffer == null) {
            datagramBuffer = ByteBuffer.allocate(Request.MAX_DATAGRAM);
        }
        return datagramBuffer;
    }

    /**
     * The JDK keeps a closed channel's descriptor open until the next selection. This makes one now. Readiness is
     * level-triggered, so ignoring what it finds loses nothing.
     */
    void releaseClosedChannels() {
        waitingAtGate.incrementAndGet();
        wake();
        gate.lock();
        try {
            selector.selectNow(key -> {});
        } catch (IOException e) {
            ErrorHandler.report(e);
        } finally {
            waitingAtGate.decrementAndGet();
            wake(); // in place of any wake-up that this selection swallowed
            gate.unlock();
        }
    }
}
