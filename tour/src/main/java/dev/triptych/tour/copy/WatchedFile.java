package dev.triptych.tour.copy;

import dev.triptych.io.Completion;
import dev.triptych.io.FileHandle;
import dev.triptych.io.Operation;
import dev.triptych.io.StreamHandle;
import dev.triptych.tour.files.FileException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.function.LongConsumer;

/** A stream of our own, which gets all three views for free: a file that names itself in errors and counts its writes. */
record WatchedFile(FileHandle file, Path name, LongConsumer onWritten) implements StreamHandle {
    @Override
    public Operation<Integer> read(ByteBuffer into) {
        return watch(file.read(into), "read", count -> {});
    }

    @Override
    public Operation<Integer> write(ByteBuffer from) {
        return watch(file.write(from), "write", onWritten);
    }

    @Override
    public void close() {
        file.close();
    }

    private Operation<Integer> watch(Operation<Integer> operation, String verb, LongConsumer onDone) {
        return (token, completion) -> operation.start(token, new Completion<Integer>() {
            @Override
            public void succeeded(Integer count) {
                onDone.accept(count);
                completion.succeeded(count);
            }

            @Override
            public void failed(Throwable error) {
                completion.failed(
                        error instanceof IOException failure ? FileException.cannot(verb, name, failure) : error);
            }
        });
    }
}
