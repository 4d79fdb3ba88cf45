package dev.triptych.tour.copy;

import dev.triptych.io.Operation;
import dev.triptych.io.StreamHandle;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.function.LongConsumer;

/** A stream of our own, which gets all three views for free: a file whose calls run on the pool, one at a time. */
final class FileStream implements StreamHandle {
    private final FileChannel channel;
    private final Path name;
    private final LongConsumer onWritten;

    FileStream(FileChannel channel, Path name, LongConsumer onWritten) {
        this.channel = channel;
        this.name = name;
        this.onWritten = onWritten;
    }

    @Override
    public Operation<Integer> read(ByteBuffer into) {
        return Operation.blocking(() -> {
            try {
                return channel.read(into);
            } catch (IOException e) {
                throw CopyException.cannot("read", name, e);
            }
        });
    }

    @Override
    public Operation<Integer> write(ByteBuffer from) {
        return Operation.blocking(() -> {
            int count = from.remaining();
            try {
                while (from.hasRemaining()) {
                    onWritten.accept(channel.write(from));
                }
            } catch (IOException e) {
                throw CopyException.cannot("write", name, e);
            }
            return count;
        });
    }

    @Override
    public void close() throws IOException {
        channel.close();
    }
}
