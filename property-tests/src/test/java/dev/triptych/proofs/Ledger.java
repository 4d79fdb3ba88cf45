package dev.triptych.proofs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.triptych.core.CancellationTokenSource;
import dev.triptych.core.ObjectDisposedException;
import dev.triptych.io.Operation;
import dev.triptych.io.SocketHandle;
import dev.triptych.io.TransferCanceledException;
import dev.triptych.promises.Route;
import java.io.ByteArrayOutputStream;
import java.io.EOFException;
import java.net.SocketTimeoutException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** Every read and write of one direction of a connection, in call order, so that each byte can be accounted for. */
final class Ledger {
    /** What a buffer is filled with once its listener has it back. */
    private static final byte RETURNED = 0x5a;

    final SocketHandle from;
    final SocketHandle to;

    // Guarded by this, which also makes the order here that of the calls.
    private final List<Entry> entries = new ArrayList<>();
    private final List<Entry> untold = new ArrayList<>();

    Ledger(SocketHandle from, SocketHandle to) {
        this.from = from;
        this.to = to;
    }

    enum Kind {
        READ,
        READ_EXACTLY,
        WRITE
    }

    /** Starts a transfer. {@code next} runs in its listener. On a closed handle nothing starts. */
    synchronized Entry start(Kind kind, ByteBuffer buffer, Route route, Supplier<Entry> next) {
        Entry entry = new Entry(kind, buffer, route);
        Operation<Integer> operation = switch (kind) {
            case READ -> to.read(buffer);
            case READ_EXACTLY -> to.readExactly(buffer);
            case WRITE -> from.write(buffer);
        };
        entries.add(entry);
        untold.add(entry);
        try {
            route.start(operation, entry.cancellation.token(), end -> {
                entry.takeBack(end);
                Entry unused = next.get();
                noteTold(entry);
            });
        } catch (ObjectDisposedException closed) {
            entries.remove(entry);
            entry.told.countDown();
            noteTold(entry);
        }
        return entry;
    }

    private synchronized void noteTold(Entry entry) {
        untold.remove(entry);
        notifyAll();
    }

    void awaitWrites() throws InterruptedException {
        awaitListeners(entry -> entry.kind == Kind.WRITE);
    }

    void awaitAll() throws InterruptedException {
        awaitListeners(entry -> true);
    }

    private synchronized void awaitListeners(Predicate<Entry> which) throws InterruptedException {
        long deadline = System.nanoTime() + Conversation.PATIENCE.toNanos();
        while (untold.stream().anyMatch(which)) {
            assertThat(deadline - System.nanoTime())
                    .as("time left for the %d listeners never told", untold.size())
                    .isPositive();
            wait(100);
        }
    }

    /** Checks every transfer, and the streams that they add up to. Returns the bytes received. */
    synchronized int audit(boolean readToTheEnd, Predicate<Exception> isExpected) {
        entries.forEach(entry -> entry.audit(isExpected));
        byte[] sent = stream(true);
        byte[] received = stream(false);
        int firstDifference = Arrays.mismatch(sent, received);
        if (firstDifference >= 0 && (readToTheEnd || firstDifference < received.length)) {
            throw new AssertionError("Of " + sent.length + " bytes sent and " + received.length
                    + " received, the streams differ at " + firstDifference + ".");
        }
        return received.length;
    }

    synchronized int transfers() {
        return entries.size();
    }

    private byte[] stream(boolean writes) {
        ByteArrayOutputStream stream = new ByteArrayOutputStream();
        entries.stream()
                .filter(entry -> (entry.kind == Kind.WRITE) == writes)
                .forEach(entry -> stream.writeBytes(entry.moved));
        return stream.toByteArray();
    }

    /** One transfer. The latch publishes what its listener saw. */
    static final class Entry {
        final CancellationTokenSource cancellation = new CancellationTokenSource();
        final CountDownLatch told = new CountDownLatch(1);
        private final AtomicInteger timesTold = new AtomicInteger();
        private final Kind kind;
        private final ByteBuffer buffer;
        private final Route route;
        private byte[] moved;
        private Exception error;
        private int result;

        private Entry(Kind kind, ByteBuffer buffer, Route route) {
            this.kind = kind;
            this.buffer = buffer;
            this.route = route;
        }

        boolean isAtEnd() {
            return result < 0;
        }

        /** Overwrites the buffer, so that a late read of it spoils the stream and a late write to it shows. */
        private void takeBack(Callable<Integer> end) {
            timesTold.incrementAndGet();
            try {
                result = end.call();
            } catch (Exception e) {
                error = e;
            }
            moved = new byte[buffer.position()];
            buffer.get(0, moved).put(0, returned());
            told.countDown();
        }

        private void audit(Predicate<Exception> isExpected) {
            String which =
                    "a " + kind + " of " + buffer.capacity() + " bytes by " + route + " that ended with " + error;
            assertEquals(1, timesTold.get(), "times told of " + which);
            assertEquals(moved.length, buffer.position(), "the position after " + which);
            assertEquals(
                    -1, buffer.duplicate().clear().mismatch(ByteBuffer.wrap(returned())), "touched after " + which);
            if (error == null) {
                assertEquals(Math.max(result, 0), moved.length, which);
                assertThat(result)
                        .as(which)
                        .matches(count -> kind == Kind.READ ? count != 0 : count == buffer.capacity());
            } else if (error instanceof TransferCanceledException canceled) {
                assertThat(cancellation.isCancellationRequested()).as(which).isTrue();
                assertEquals(moved.length, canceled.bytesTransferred(), which);
            } else if (error instanceof SocketTimeoutException timeout) {
                assertEquals(moved.length, timeout.bytesTransferred, which);
            } else if (String.valueOf(error.getMessage()).contains("not attempted")) {
                assertEquals(0, moved.length, which);
            } else if (!(error instanceof EOFException) && !isExpected.test(error)) {
                throw new AssertionError(which, error);
            }
        }

        private byte[] returned() {
            byte[] bytes = new byte[buffer.capacity()];
            Arrays.fill(bytes, RETURNED);
            return bytes;
        }
    }
}
