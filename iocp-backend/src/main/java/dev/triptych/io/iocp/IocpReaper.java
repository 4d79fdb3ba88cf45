package dev.triptych.io.iocp;

import static dev.triptych.io.iocp.Kernel32.ERROR_IO_PENDING;

import dev.triptych.io.driver.Reaper;
import dev.triptych.io.driver.Request;
import dev.triptych.io.driver.Rounds;
import dev.triptych.io.natives.NativeMemory;
import java.io.IOException;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.LongToIntFunction;

/** One I/O completion port. */
final class IocpReaper implements Reaper {
    private static final int BATCH = 128;
    private static final int ENTRY_SIZE = 32;

    // Completion keys.
    private static final long FROM_SYSTEM = 0;
    private static final long WAKE_UP = 1;

    /** A packet of our own, whose byte count is an error code. */
    private static final long POSTED = 2;

    final Rounds rounds = new Rounds();

    private final Kernel32 kernel;
    private final long port;
    private final NativeMemory.Block entries;
    private final Map<Long, IocpCall> byOverlapped = new ConcurrentHashMap<>();

    // Guarded by this, which keeps a wake-up from reaching a reused handle.
    private boolean woken;
    private boolean closed;

    IocpReaper(Kernel32 kernel, NativeMemory memory) throws IOException {
        this.kernel = kernel;
        // The engine lets one thread reap. A limit here would keep out the thread that takes over from a busy one.
        port = kernel.CreateIoCompletionPort(Kernel32.INVALID_HANDLE, 0, 0, Integer.MAX_VALUE);
        if (port == 0) {
            throw new IOException("CreateIoCompletionPort failed: " + kernel.message(kernel.lastError()));
        }
        entries = memory.borrow(BATCH * ENTRY_SIZE + Integer.BYTES);
    }

    void associate(long handle) throws IOException {
        if (kernel.CreateIoCompletionPort(handle, port, FROM_SYSTEM, 0) == 0) {
            throw new IOException("A handle could not join its completion port: " + kernel.message(kernel.lastError()));
        }
    }

    /**
     * Makes an overlapped call.
     *
     * @param skipsOnSuccess whether the handle queues no packet for a call that succeeds at once. Otherwise even a
     *     warning, such as that of a partly read message, is followed by one
     * @param function takes the OVERLAPPED, and gives 0 or an error code
     * @return {@code ERROR_IO_PENDING} if a packet will come, and otherwise the call's final code
     */
    int issue(IocpCall call, long position, boolean skipsOnSuccess, LongToIntFunction function) {
        long overlapped = expect(call, position);
        int error = function.applyAsInt(overlapped);
        if (error == ERROR_IO_PENDING || (!skipsOnSuccess && (error == 0 || error == Kernel32.ERROR_MORE_DATA))) {
            return ERROR_IO_PENDING;
        }
        byOverlapped.remove(overlapped);
        return error;
    }

    /** Readies the call's OVERLAPPED for a packet, and returns its address. */
    long expect(IocpCall call, long position) {
        call.structure().bytes.putLong(0, 0).putLong(8, 0).putLong(16, position).putLong(24, 0);
        byOverlapped.put(call.overlapped(), call);
        return call.overlapped();
    }

    /** Queues the packet of an expected call for which the system will queue none. */
    void post(long overlapped, int error) {
        kernel.PostQueuedCompletionStatus(port, error, POSTED, overlapped);
    }

    @Override
    public void reap(boolean wait, Consumer<Request> finished) throws IOException {
        rounds.next();
        int countAt = BATCH * ENTRY_SIZE;
        int error = kernel.errorUnless(kernel.GetQueuedCompletionStatusEx(
                port, entries.address, BATCH, entries.address + countAt, wait ? Kernel32.INFINITE : 0, false));
        if (error == Kernel32.WAIT_TIMEOUT) {
            return;
        }
        if (error != 0) {
            throw new IOException("GetQueuedCompletionStatusEx failed: " + kernel.message(error));
        }
        for (int at = 0; at < entries.bytes.getInt(countAt) * ENTRY_SIZE; at += ENTRY_SIZE) {
            take(entries.bytes.getLong(at), entries.bytes.getLong(at + 8), entries.bytes.getInt(at + 24), finished);
        }
    }

    /** A failed operation's packet looks like any other. Its status is in the OVERLAPPED, valid only from now. */
    private void take(long key, long overlapped, int bytes, Consumer<Request> finished) {
        if (key == WAKE_UP) {
            synchronized (this) {
                woken = false;
            }
            return;
        }
        IocpCall call = Objects.requireNonNull(byOverlapped.remove(overlapped), "a packet for no pending call");
        if (key == POSTED) {
            call.complete(bytes, 0, finished);
        } else {
            call.complete(kernel.errorOf(call.structure().bytes.getInt(0)), bytes, finished);
        }
    }

    @Override
    public synchronized void wake() {
        if (!woken && !closed) {
            woken = kernel.PostQueuedCompletionStatus(port, 0, WAKE_UP, 0);
        }
    }

    @Override
    public synchronized void close() {
        closed = true;
        kernel.CloseHandle(port);
        entries.close();
    }
}
