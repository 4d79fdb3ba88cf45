package dev.triptych.apm;

import dev.triptych.core.CancellationToken;
import dev.triptych.io.PipeListenerHandle;
import dev.triptych.io.PipeSettings;
import java.io.Closeable;
import java.io.IOException;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The Begin/End view of a named pipe's server. Thread, cancellation and buffer rules are those of {@link ApmStream}. */
public final class ApmPipeListener implements Closeable {
    private final PipeListenerHandle handle;

    private ApmPipeListener(PipeListenerHandle handle) {
        this.handle = Objects.requireNonNull(handle, "handle");
    }

    public static ApmPipeListener of(PipeListenerHandle handle) {
        return new ApmPipeListener(handle);
    }

    public static ApmPipeListener bind(String name) throws IOException {
        return bind(name, PipeSettings.DEFAULT);
    }

    /** See {@link PipeListenerHandle#bind}. */
    public static ApmPipeListener bind(String name, PipeSettings settings) throws IOException {
        return of(PipeListenerHandle.bind(name, settings));
    }

    public IAsyncResult beginAccept(@Nullable AsyncCallback callback, @Nullable Object state) {
        return beginAccept(callback, state, CancellationToken.NONE);
    }

    public IAsyncResult beginAccept(@Nullable AsyncCallback callback, @Nullable Object state, CancellationToken token) {
        return AsyncResult.begin(handle, "Accept", handle.accept().map(ApmPipe::of), callback, state, token);
    }

    /** The connection, which the caller must close. */
    public ApmPipe endAccept(IAsyncResult result) throws IOException {
        return AsyncResult.<ApmPipe>end(handle, "Accept", result);
    }

    public PipeListenerHandle handle() {
        return handle;
    }

    @Override
    public void close() {
        handle.close();
    }
}
