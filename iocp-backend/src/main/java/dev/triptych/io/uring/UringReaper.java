package dev.triptych.io.uring;

import static dev.triptych.io.uring.Libc.C;

import dev.triptych.io.driver.Reaper;
import dev.triptych.io.driver.Request;
import dev.triptych.io.driver.Rounds;
import dev.triptych.io.natives.NativeMemory;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A ring that only the reaping thread touches. Other threads queue their calls for it, so one system call submits a whole
 * round of them, and a user's thread that ends takes no I/O with it.
 */
final class UringReaper implements Reaper {
    // User data that is no slot.
    private static final long WAKE_UP = -1;
    private static final long IGNORED = -2;

    private static final int POLLS_PER_ENTER = 256;

    final Rounds rounds = new Rounds();

    private final Ring ring;
    private final @Nullable SharedBuffers sharedBuffers;
    private final NativeMemory.Block eventValue;
    private final int eventFd;

    /** Calls to submit, and cancellations of them. In order, so that no cancellation overtakes its call. */
    private final Queue<Object> outbox = new ConcurrentLinkedQueue<>();

    /** Set before the reaper looks at the outbox, and read after adding to it, so that one side sees the other. */
    private volatile boolean waiting;

    // Guarded by this, which keeps a wake-up from writing to a reused descriptor.
    private boolean woken;
    private boolean closed;

    // The reaping thread's.
    private final List<@Nullable UringCall> slots = new ArrayList<>();
    private int[] freeSlots = new int[16];
    private int freeCount;
    private int fileCalls;
    private int directPolls;
    private boolean listensForWakeUp;

    private record Cancellation(UringCall call) {}

    UringReaper(NativeMemory memory, int submissions, int completions) throws IOException {
        ring = new Ring(memory, submissions, completions);
        try {
            eventFd = (int) Ring.check("eventfd", C.eventfd(0, Libc.CLOEXEC | Libc.NONBLOCK));
        } catch (IOException e) {
            ring.close();
            throw e;
        }
        eventValue = memory.structure();
        sharedBuffers = SharedBuffers.register(ring, memory);
    }

    boolean hasSharedBuffers() {
        return sharedBuffers != null;
    }

    /** Returns false, which is what an endpoint answers for a call that the system has. */
    boolean submit(UringCall call) {
        post(call);
        return false;
    }

    void cancel(UringCall call) {
        post(new Cancellation(call));
    }

    private void post(Object entry) {
        outbox.add(entry);
        if (waiting) {
            wake();
        }
    }

    @Override
    public void reap(boolean wait, Consumer<Request> finished) throws IOException {
        rounds.next();

        boolean mayWait = wait;
        boolean allQueued;
        do {
            waiting = mayWait;
            allQueued = fill();
            try {
                ring.enter(mayWait && allQueued);
            } finally {
                waiting = false;
            }
            drain(finished);
            mayWait = false;
        } while (!allQueued);
    }

    /**
     * Polling the ring gains nothing for a socket: the kernel interrupts the polling thread to deliver its completion,
     * which costs as much as a wake-up. But a lone read can be kept from the ring, and made directly until its reply is
     * there. And a file's call is back in under half the time if the loop stays awake for it.
     */
    @Override
    public boolean gainsFromPolling() {
        return loneRead() != null || fileCalls > 0 || (outbox.peek() instanceof UringCall call && call.isOnFile);
    }

    @Override
    public void poll(Consumer<Request> finished) throws IOException {
        UringCall read = loneRead();
        if (read == null) {
            reap(false, finished);
            return;
        }
        rounds.next();
        if (read.complete(UringCall.NOT_SUBMITTED, 0, finished)) {
            outbox.remove();
        }
        if (++directPolls % POLLS_PER_ENTER == 0) {
            ring.enter(false); // or completions that have overflowed would wait for the polling to end
        }
        drain(finished);
    }

    private @Nullable UringCall loneRead() {
        Iterator<Object> entries = outbox.iterator();
        return entries.hasNext() && entries.next() instanceof UringCall call && call.readsSocket && !entries.hasNext()
                ? call
                : null;
    }

    private void drain(Consumer<Request> finished) {
        ring.queues.drain((userData, result, buffer) -> complete(userData, result, buffer, finished));
    }

    /** Moves the outbox into the ring. Returns false if the ring filled up first. */
    private boolean fill() {
        while (!ring.queues.isFull()) {
            if (!listensForWakeUp) {
                listensForWakeUp = true;
                ring.queues.add(Ring.OP_POLL_ADD, eventFd, 0, 0, 0, Ring.POLLIN, WAKE_UP);
                continue;
            }
            Object entry = outbox.poll();
            if (entry == null) {
                return true;
            } else if (entry instanceof UringCall call) {
                ring.queues.add(
                        call.opcode,
                        call.descriptor,
                        call.offset,
                        call.address,
                        call.length,
                        call.flags,
                        occupySlot(call));
            } else if (entry instanceof Cancellation cancellation && cancellation.call().slot >= 0) {
                ring.queues.add(Ring.OP_ASYNC_CANCEL, -1, 0, cancellation.call().slot, 0, 0, IGNORED);
            }
        }
        return false;
    }

    private void complete(long userData, int result, int buffer, Consumer<Request> finished) {
        if (userData == WAKE_UP) {
            listensForWakeUp = false;
            synchronized (this) {
                C.eventfd_read(eventFd, eventValue.address);
                woken = false;
            }
        } else if (userData != IGNORED) {
            UringCall call = vacateSlot((int) userData);
            if (buffer >= 0 && sharedBuffers != null) {
                sharedBuffers.copy(buffer, Math.max(result, 0), call.request.buffer());
                sharedBuffers.giveBack(buffer);
            }
            call.complete(Math.max(-result, 0), Math.max(result, 0), finished);
        }
    }

    private int occupySlot(UringCall call) {
        fileCalls += call.isOnFile ? 1 : 0;
        if (freeCount == 0) {
            call.slot = slots.size();
            slots.add(call);
        } else {
            call.slot = freeSlots[--freeCount];
            slots.set(call.slot, call);
        }
        return call.slot;
    }

    private UringCall vacateSlot(int slot) {
        if (freeCount == freeSlots.length) {
            freeSlots = Arrays.copyOf(freeSlots, freeCount * 2);
        }
        freeSlots[freeCount++] = slot;
        UringCall call = Objects.requireNonNull(slots.set(slot, null));
        call.slot = -1;
        fileCalls -= call.isOnFile ? 1 : 0;
        return call;
    }

    @Override
    public synchronized void wake() {
        if (!woken && !closed) {
            woken = true;
            C.eventfd_write(eventFd, 1);
        }
    }

    @Override
    public synchronized void close() {
        closed = true;
        ring.close();
        if (sharedBuffers != null) {
            sharedBuffers.close();
        }
        C.close(eventFd);
        eventValue.close();
    }
}
