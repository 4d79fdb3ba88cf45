package dev.triptych.io;

import dev.triptych.core.CancellationTokenSource;
import dev.triptych.core.ManualResetEvent;
import dev.triptych.core.ObjectDisposedException;
import dev.triptych.core.OperationCanceledException;
import dev.triptych.core.ThreadInterruptedException;
import dev.triptych.core.runtime.Sneaky;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One transfer, made for a caller who blocks. The event publishes the outcome. */
final class BlockingCall implements Completion<Integer> {
    private final ManualResetEvent done = new ManualResetEvent(false);
    private int count;
    private @Nullable Throwable error;

    private BlockingCall() {}

    /** Returns only when the stream has given the buffer back, so the caller's array is its own again. */
    static int perform(Supplier<Operation<Integer>> transfer) throws IOException {
        BlockingCall call = new BlockingCall();
        CancellationTokenSource interrupt = new CancellationTokenSource();
        try {
            transfer.get().start(interrupt.token(), call);
            call.done.waitOne();
        } catch (ObjectDisposedException closed) {
            throw new IOException(closed.getMessage(), closed);
        } catch (ThreadInterruptedException e) {
            interrupt.cancel();
            call.done.waitOneUninterruptibly();
        }
        if (call.error instanceof OperationCanceledException canceled) {
            InterruptedIOException interrupted = new InterruptedIOException("The thread was interrupted.");
            interrupted.bytesTransferred =
                    canceled instanceof TransferCanceledException part ? (int) part.bytesTransferred() : 0;
            throw interrupted;
        }
        if (call.error != null) {
            throw Sneaky.rethrow(call.error);
        }
        return call.count;
    }

    @Override
    public void succeeded(Integer value) {
        count = value;
        done.set();
    }

    @Override
    public void failed(Throwable failure) {
        error = failure;
        done.set();
    }
}
