package dev.triptych.io.nio;

import dev.triptych.core.ErrorHandler;
import dev.triptych.core.ThreadPool;
import dev.triptych.core.runtime.Interrupts;
import dev.triptych.io.driver.FileEndpoint;
import dev.triptych.io.driver.Reaper;
import dev.triptych.io.driver.Request;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A file, which no selector can watch. Each request is a blocking call on the pool, which makes room for a slow one. */
final class NioFile implements FileEndpoint {
    private final FileChannel channel;
    private volatile @Nullable NioReaper reaper;

    NioFile(FileChannel channel) {
        this.channel = channel;
    }

    @Override
    public void attach(Reaper reaper) {
        this.reaper = (NioReaper) reaper;
    }

    @Override
    public boolean start(Request request) {
        ThreadPool.unsafeQueueUserWorkItem(() -> {
            try {
                request.succeed(perform(request));
            } catch (IOException e) {
                request.fail(e);
            } catch (RuntimeException | OutOfMemoryError e) {
                request.fail(new IOException(e.toString(), e));
            }
            Objects.requireNonNull(reaper).post(request);
        });
        return false;
    }

    private int perform(Request request) throws IOException {
        if (request.kind() == Request.Kind.FLUSH) {
            channel.force(true);
            return 0;
        }
        ByteBuffer buffer = request.buffer();
        long position = request.position();
        if (request.kind() == Request.Kind.READ) {
            return position == Request.NO_POSITION ? channel.read(buffer) : channel.read(buffer, position);
        }
        return position == Request.NO_POSITION ? channel.write(buffer) : channel.write(buffer, position);
    }

    /** The only way to stop the JDK's call is to close the file, so its result always wins. */
    @Override
    public void cancel(Request request) {}

    @Override
    public long size() throws IOException {
        return Interrupts.suspended(channel::size);
    }

    @Override
    public void close() {
        try {
            channel.close();
        } catch (IOException e) {
            ErrorHandler.report(e);
        }
    }
}
