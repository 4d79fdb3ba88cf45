package dev.triptych.eap;

import dev.triptych.io.PipeListenerHandle;
import dev.triptych.io.PipeSettings;
import java.io.Closeable;
import java.io.IOException;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The event-based view of a named pipe's server. Thread, cancellation and buffer rules are those of {@link EapStream}. */
public final class EapPipeListener extends AsyncComponent implements Closeable {
    private final EventSource<ResultEventArgs<EapPipe>> acceptCompleted = new EventSource<>();
    private final PipeListenerHandle handle;

    private EapPipeListener(PipeListenerHandle handle) {
        this.handle = Objects.requireNonNull(handle, "handle");
    }

    public static EapPipeListener of(PipeListenerHandle handle) {
        return new EapPipeListener(handle);
    }

    public static EapPipeListener bind(String name) throws IOException {
        return bind(name, PipeSettings.DEFAULT);
    }

    /** See {@link PipeListenerHandle#bind}. */
    public static EapPipeListener bind(String name, PipeSettings settings) throws IOException {
        return of(PipeListenerHandle.bind(name, settings));
    }

    /** The result is the connection, which a handler must close. */
    public Event<ResultEventArgs<EapPipe>> acceptCompleted() {
        return acceptCompleted;
    }

    public void acceptAsync() {
        acceptAsync(null);
    }

    public void acceptAsync(@Nullable Object userState) {
        start(handle.accept().map(EapPipe::of), acceptCompleted, userState);
    }

    public PipeListenerHandle handle() {
        return handle;
    }

    @Override
    public void close() {
        handle.close();
    }
}
