package dev.triptych.tap;

import dev.triptych.core.CancellationToken;
import dev.triptych.io.PipeListenerHandle;
import dev.triptych.io.PipeSettings;
import java.io.Closeable;
import java.io.IOException;
import java.util.Objects;

/** The task-based view of a named pipe's server. Thread, cancellation and buffer rules are those of {@link TapStream}. */
public final class TapPipeListener implements Closeable {
    private final PipeListenerHandle handle;

    private TapPipeListener(PipeListenerHandle handle) {
        this.handle = Objects.requireNonNull(handle, "handle");
    }

    public static TapPipeListener of(PipeListenerHandle handle) {
        return new TapPipeListener(handle);
    }

    public static TapPipeListener bind(String name) throws IOException {
        return bind(name, PipeSettings.DEFAULT);
    }

    /** See {@link PipeListenerHandle#bind}. */
    public static TapPipeListener bind(String name, PipeSettings settings) throws IOException {
        return of(PipeListenerHandle.bind(name, settings));
    }

    public Task<TapPipe> acceptAsync() {
        return acceptAsync(CancellationToken.NONE);
    }

    /** The connection, which the caller must close. */
    public Task<TapPipe> acceptAsync(CancellationToken token) {
        return TapOperations.start(handle.accept().map(TapPipe::of), token);
    }

    public PipeListenerHandle handle() {
        return handle;
    }

    @Override
    public void close() {
        handle.close();
    }
}
