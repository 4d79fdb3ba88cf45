package dev.triptych.eap;

import dev.triptych.io.FileHandle;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.OpenOption;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** The event-based view of a file. Thread, cancellation and buffer rules are those of {@link EapStream}. */
public final class EapFile extends EapStream {
    private final EventSource<ResultEventArgs<@Nullable Void>> flushCompleted = new EventSource<>();

    private EapFile(FileHandle handle) {
        super(handle);
    }

    public static EapFile of(FileHandle handle) {
        return new EapFile(handle);
    }

    /** See {@link FileHandle#open(Engine, Path, OpenOption...)}. */
    public static EapFile open(Path path, OpenOption... options) throws IOException {
        return of(FileHandle.open(path, options));
    }

    public void readAtAsync(ByteBuffer into, long position) {
        readAtAsync(into, position, null);
    }

    /** See {@link FileHandle#read(ByteBuffer, long)}. It raises {@link #readCompleted}. */
    public void readAtAsync(ByteBuffer into, long position, @Nullable Object userState) {
        startRead(handle().read(into, position), userState);
    }

    public void writeAtAsync(ByteBuffer from, long position) {
        writeAtAsync(from, position, null);
    }

    /** See {@link FileHandle#write(ByteBuffer, long)}. It raises {@link #writeCompleted}. */
    public void writeAtAsync(ByteBuffer from, long position, @Nullable Object userState) {
        startWrite(handle().write(from, position), userState);
    }

    public Event<ResultEventArgs<@Nullable Void>> flushCompleted() {
        return flushCompleted;
    }

    public void flushAsync() {
        flushAsync(null);
    }

    /** See {@link FileHandle#flush}. */
    public void flushAsync(@Nullable Object userState) {
        start(handle().flush(), flushCompleted, userState);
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
