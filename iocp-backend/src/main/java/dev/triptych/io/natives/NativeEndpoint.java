package dev.triptych.io.natives;

import dev.triptych.core.ManualResetEvent;
import dev.triptych.core.runtime.Chain;
import dev.triptych.core.runtime.Interrupts;
import dev.triptych.io.driver.Endpoint;
import dev.triptych.io.driver.Request;
import java.io.IOException;
import java.lang.ref.WeakReference;
import java.nio.ByteBuffer;
import java.nio.channels.ClosedChannelException;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * A descriptor with its pending calls.
 *
 * <pre>
 * open -> closing -> released     close; and then the last pending call comes back
 * </pre>
 *
 * The descriptor is released only when the system has no call on it, because its number is reused at once and a late
 * call would reach another file. This object's lock guards its fields and its calls, and is held around each hook.
 */
public abstract class NativeEndpoint<C extends Call> implements Endpoint {
    /** How long a close waits for its address to be free. It takes microseconds unless every I/O thread is kept. */
    private static final Duration RELEASE_LIMIT = Duration.ofSeconds(1);

    private final NativeDriver driver;
    private final Chain<Call> pending = new Chain<>();
    private boolean closing;

    // Programs reuse a buffer, and asking for its address is a native call.
    private @Nullable WeakReference<ByteBuffer> lastDirect;
    private long lastAddress;
    private @Nullable ManualResetEvent released;

    /** The endpoint now owns one of the driver's descriptors. */
    protected NativeEndpoint(NativeDriver driver) {
        this.driver = driver;
        driver.noteOpened();
    }

    protected abstract C newCall(Request request);

    /** Makes the system call. Returns true if the request is finished, and false if the system now has it. */
    protected abstract boolean begin(C call) throws IOException;

    /** Takes in what the system says of a call: an error code or 0, and a count. Returns as {@link #begin} does. */
    protected abstract boolean resume(C call, int error, int count) throws IOException;

    /** Asks the system to give a call back. */
    protected abstract void interrupt(C call);

    protected abstract void releaseDescriptor();

    /** Whether another may want this one's address as soon as it is closed. */
    protected boolean holdsAddress() {
        return false;
    }

    protected IOException failure(Throwable cause) {
        return new IOException(cause.toString(), cause);
    }

    protected final NativeMemory memory() {
        return driver.memory();
    }

    /** The address of a direct buffer's remaining bytes. Call with the lock held. */
    final long addressOf(ByteBuffer direct) {
        if (lastDirect == null || !lastDirect.refersTo(direct)) {
            lastDirect = new WeakReference<>(direct);
            lastAddress = NativeMemory.addressOf(direct) - direct.position();
        }
        return lastAddress + direct.position();
    }

    /** Throws if the descriptor may be gone. Call with the lock held. */
    protected final void requireOpen() throws ClosedChannelException {
        if (closing) {
            throw new ClosedChannelException();
        }
    }

    /** Goes on with a call that the system gave back unfinished, unless it was canceled meanwhile. */
    protected final boolean again(C call) throws IOException {
        if (call.canceled) {
            return aborted(call);
        }
        call.releaseMemory();
        return begin(call);
    }

    protected final boolean aborted(C call) {
        return aborted(call, 0);
    }

    /** Ends a call that the system stopped after moving that many bytes. */
    protected final boolean aborted(C call, int count) {
        call.request.abort(count == 0 ? 0 : call.advance(count));
        return true;
    }

    @Override
    public final synchronized boolean start(Request request) {
        C call = newCall(request);
        if (closing ? aborted(call) : step(call, false, 0, 0)) {
            return true;
        }
        pending.addLast(call);
        return false;
    }

    @SuppressWarnings("unchecked")
    final synchronized boolean onCompletion(Call call, int error, int count) {
        if (error != 0 && count > 0 && call.request.kind() == Request.Kind.WRITE) {
            aborted((C) call, count); // its bytes must be counted, and the next attempt meets the failure again
            call.releaseMemory();
        } else if (!step((C) call, true, error, count)) {
            return false;
        }
        pending.remove(call);
        releaseIfDone();
        return true;
    }

    private boolean step(C call, boolean resuming, int error, int count) {
        try {
            if (!(resuming ? resume(call, error, count) : begin(call))) {
                return false;
            }
        } catch (IOException e) {
            call.request.fail(e);
        } catch (RuntimeException | OutOfMemoryError e) {
            call.request.fail(failure(e));
        }
        call.releaseMemory();
        return true;
    }

    @Override
    public final synchronized void cancel(Request request) {
        pending.toList().stream().filter(call -> call.request == request).forEach(this::cancelCall);
    }

    @Override
    public final void close() {
        ManualResetEvent awaited = null;
        synchronized (this) {
            closing = true;
            if (holdsAddress() && !pending.isEmpty()) {
                awaited = new ManualResetEvent(false);
                released = awaited;
            }
            pending.toList().forEach(this::cancelCall);
            releaseIfDone();
        }
        if (awaited != null) {
            ManualResetEvent event = awaited;
            Interrupts.suspended(() -> event.waitOne(RELEASE_LIMIT));
        }
    }

    @SuppressWarnings("unchecked")
    private void cancelCall(Call call) {
        if (!call.canceled) {
            call.canceled = true;
            interrupt((C) call);
        }
    }

    private void releaseIfDone() {
        if (closing && pending.isEmpty()) {
            releaseDescriptor();
            driver.noteClosed();
            if (released != null) {
                released.set();
            }
        }
    }
}
