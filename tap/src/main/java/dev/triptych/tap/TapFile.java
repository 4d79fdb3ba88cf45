package dev.triptych.tap;

import dev.triptych.core.CancellationToken;
import dev.triptych.io.FileHandle;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.OpenOption;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** The task-based view of a file. Thread, cancellation and buffer rules are those of {@link TapStream}. */
public final class TapFile extends TapStream {

    private TapFile(FileHandle handle) {
        super(handle);
    }

    public static TapFile of(FileHandle handle) {
        return new TapFile(handle);
    }

    /** See {@link FileHandle#open(Engine, Path, OpenOption...)}. */
    public static TapFile open(Path path, OpenOption... options) throws IOException {
        return of(FileHandle.open(path, options));
    }

    public Task<Integer> readAtAsync(ByteBuffer into, long position) {
        return readAtAsync(into, position, CancellationToken.NONE);
    }

    /** See {@link FileHandle#read(ByteBuffer, long)}. */
    public Task<Integer> readAtAsync(ByteBuffer into, long position, CancellationToken token) {
        return TapOperations.start(handle().read(into, position), token);
    }

    public Task<Integer> writeAtAsync(ByteBuffer from, long position) {
        return writeAtAsync(from, position, CancellationToken.NONE);
    }

    /** See {@link FileHandle#write(ByteBuffer, long)}. */
    public Task<Integer> writeAtAsync(ByteBuffer from, long position, CancellationToken token) {
        return TapOperations.start(handle().write(from, position), token);
    }

    public Task<@Nullable Void> flushAsync() {
        return flushAsync(CancellationToken.NONE);
    }

    /** See {@link FileHandle#flush}. */
    public Task<@Nullable Void> flushAsync(CancellationToken token) {
        return TapOperations.start(handle().flush(), token);
    }

    @Override
    public FileHandle handle() {
        return (FileHandle) super.handle();
    }

    @Override
    public void close() {
        handle().close();
    }
}
