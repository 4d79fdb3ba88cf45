package dev.triptych.tap;

import dev.triptych.core.CancellationToken;
import dev.triptych.io.PipeHandle;
import dev.triptych.io.PipeSettings;

/** The task-based view of one end of a named pipe. Thread, cancellation and buffer rules are those of {@link TapStream}. */
public final class TapPipe extends TapStream {

    private TapPipe(PipeHandle handle) {
        super(handle);
    }

    public static TapPipe of(PipeHandle handle) {
        return new TapPipe(handle);
    }

    public static Task<TapPipe> connectAsync(String name) {
        return connectAsync(name, CancellationToken.NONE);
    }

    public static Task<TapPipe> connectAsync(String name, CancellationToken token) {
        return connectAsync(name, PipeSettings.DEFAULT, token);
    }

    public static Task<TapPipe> connectAsync(String name, PipeSettings settings) {
        return connectAsync(name, settings, CancellationToken.NONE);
    }

    /** See {@link PipeHandle#connect}. */
    public static Task<TapPipe> connectAsync(String name, PipeSettings settings, CancellationToken token) {
        return TapOperations.start(PipeHandle.connect(name, settings).map(TapPipe::of), token);
    }

    @Override
    public PipeHandle handle() {
        return (PipeHandle) super.handle();
    }

    @Override
    public void close() {
        handle().close();
    }
}
