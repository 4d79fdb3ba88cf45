package dev.triptych.io;

import dev.triptych.core.CancellationToken;
import dev.triptych.core.ObjectDisposedException;
import dev.triptych.core.ThreadPool;
import dev.triptych.core.ThrowingFunction;
import dev.triptych.core.runtime.Blocking;
import dev.triptych.core.runtime.LimitedExecutor;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The JDK's blocking streams as a handle. The calls in each direction run on the pool, in order. */
final class BlockingStreamHandle implements StreamHandle {
    private final @Nullable InputStream in;
    private final @Nullable OutputStream out;
    private final LimitedExecutor reads = inOrder();
    private final LimitedExecutor writes = inOrder();
    private volatile boolean closed;

    BlockingStreamHandle(@Nullable InputStream in, @Nullable OutputStream out) {
        this.in = in;
        this.out = out;
    }

    private static LimitedExecutor inOrder() {
        return new LimitedExecutor(job -> ThreadPool.unsafeQueueUserWorkItem(job::run), 1);
    }

    @Override
    public Operation<Integer> read(ByteBuffer into) {
        return reading(into, token -> readSome(into));
    }

    @Override
    public Operation<Integer> readExactly(ByteBuffer into) {
        return reading(into, token -> {
            int start = into.position();
            while (into.hasRemaining()) {
                stopIfCanceled(token, into.position() - start);
                if (readSome(into) < 0) {
                    throw Transfers.endedEarly(into.position() - start, into.remaining());
                }
            }
            return into.position() - start;
        });
    }

    @Override
    public Operation<Integer> write(ByteBuffer from) {
        return write(List.of(from)).map(Long::intValue);
    }

    /** A write that has begun is not canceled, so none stops part-way unless its stream has failed. */
    @Override
    public Operation<Long> write(List<ByteBuffer> from) {
        OutputStream target = require(out, "written");
        List<ByteBuffer> buffers = List.copyOf(from);
        return queued(writes, token -> {
            long count = 0;
            for (ByteBuffer buffer : buffers) {
                while (buffer.hasRemaining()) {
                    byte[] piece = new byte[Math.min(buffer.remaining(), Transfers.HEAP_WINDOW)];
                    buffer.get(buffer.position(), piece);
                    target.write(piece);
                    buffer.position(buffer.position() + piece.length);
                    count += piece.length;
                }
            }
            target.flush();
            return count;
        });
    }

    @Override
    public void close() throws IOException {
        closed = true;
        try (in;
                out) {
            // Both are closed, even if one throws.
        }
    }

    private Operation<Integer> reading(ByteBuffer into, ThrowingFunction<CancellationToken, Integer> call) {
        require(in, "read");
        Transfers.requireWritable(into);
        return queued(reads, call);
    }

    private int readSome(ByteBuffer into) throws IOException {
        byte[] piece = new byte[Math.min(into.remaining(), Transfers.HEAP_WINDOW)];
        int count = Objects.requireNonNull(in).read(piece);
        into.put(piece, 0, Math.max(count, 0));
        return count;
    }

    private <T> Operation<T> queued(LimitedExecutor lane, ThrowingFunction<CancellationToken, T> call) {
        return (token, completion) -> {
            if (closed) {
                throw new ObjectDisposedException("The stream is closed. Start no operation on it after closing it.");
            }
            lane.execute(() -> {
                // The completion goes elsewhere, so that a callback which blocks on the next call does not hold it up.
                Completions.complete(new Elsewhere<T>(completion), () -> {
                    stopIfCanceled(token, 0);
                    return Blocking.call(() -> call.apply(token));
                });
            });
        };
    }

    private static void stopIfCanceled(CancellationToken token, int moved) {
        if (token.isCancellationRequested()) {
            throw new TransferCanceledException(token, moved);
        }
    }

    private static <S> S require(@Nullable S stream, String verb) {
        if (stream == null) {
            throw new IllegalStateException(
                    "This stream cannot be " + verb + ". Make it from both an InputStream and an OutputStream.");
        }
        return stream;
    }

    private record Elsewhere<T>(Completion<? super T> caller) implements Completion<T> {
        @Override
        public void succeeded(T value) {
            ThreadPool.unsafeQueueUserWorkItem(() -> caller.succeeded(value));
        }

        @Override
        public void failed(Throwable error) {
            ThreadPool.unsafeQueueUserWorkItem(() -> caller.failed(error));
        }
    }
}
