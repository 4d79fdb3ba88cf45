package dev.triptych.apm;

import dev.triptych.core.CancellationToken;
import dev.triptych.io.FileHandle;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.OpenOption;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** The Begin/End view of a file. Thread, cancellation and buffer rules are those of {@link ApmStream}. */
public final class ApmFile extends ApmStream {

    private ApmFile(FileHandle handle) {
        super(handle);
    }

    public static ApmFile of(FileHandle handle) {
        return new ApmFile(handle);
    }

    /** See {@link FileHandle#open(Engine, Path, OpenOption...)}. */
    public static ApmFile open(Path path, OpenOption... options) throws IOException {
        return of(FileHandle.open(path, options));
    }

    public IAsyncResult beginReadAt(
            ByteBuffer into, long position, @Nullable AsyncCallback callback, @Nullable Object state) {
        return beginReadAt(into, position, callback, state, CancellationToken.NONE);
    }

    /** See {@link FileHandle#read(ByteBuffer, long)}. */
    public IAsyncResult beginReadAt(
            ByteBuffer into,
            long position,
            @Nullable AsyncCallback callback,
            @Nullable Object state,
            CancellationToken token) {
        return AsyncResult.begin(handle(), "ReadAt", handle().read(into, position), callback, state, token);
    }

    public int endReadAt(IAsyncResult result) throws IOException {
        return AsyncResult.<Integer>end(handle(), "ReadAt", result);
    }

    public IAsyncResult beginWriteAt(
            ByteBuffer from, long position, @Nullable AsyncCallback callback, @Nullable Object state) {
        return beginWriteAt(from, position, callback, state, CancellationToken.NONE);
    }

    /** See {@link FileHandle#write(ByteBuffer, long)}. */
    public IAsyncResult beginWriteAt(
            ByteBuffer from,
            long position,
            @Nullable AsyncCallback callback,
            @Nullable Object state,
            CancellationToken token) {
        return AsyncResult.begin(handle(), "WriteAt", handle().write(from, position), callback, state, token);
    }

    public int endWriteAt(IAsyncResult result) throws IOException {
        return AsyncResult.<Integer>end(handle(), "WriteAt", result);
    }

    public IAsyncResult beginFlush(@Nullable AsyncCallback callback, @Nullable Object state) {
        return beginFlush(callback, state, CancellationToken.NONE);
    }

    /** See {@link FileHandle#flush}. */
    public IAsyncResult beginFlush(@Nullable AsyncCallback callback, @Nullable Object state, CancellationToken token) {
        return AsyncResult.begin(handle(), "Flush", handle().flush(), callback, state, token);
    }

    public void endFlush(IAsyncResult result) throws IOException {
        AsyncResult.end(handle(), "Flush", result);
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
