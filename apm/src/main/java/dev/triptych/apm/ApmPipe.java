package dev.triptych.apm;

import dev.triptych.core.CancellationToken;
import dev.triptych.io.PipeHandle;
import dev.triptych.io.PipeSettings;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** The Begin/End view of one end of a named pipe. Thread, cancellation and buffer rules are those of {@link ApmStream}. */
public final class ApmPipe extends ApmStream {

    private ApmPipe(PipeHandle handle) {
        super(handle);
    }

    public static ApmPipe of(PipeHandle handle) {
        return new ApmPipe(handle);
    }

    public static IAsyncResult beginConnect(String name, @Nullable AsyncCallback callback, @Nullable Object state) {
        return beginConnect(name, PipeSettings.DEFAULT, callback, state);
    }

    public static IAsyncResult beginConnect(
            String name, PipeSettings settings, @Nullable AsyncCallback callback, @Nullable Object state) {
        return beginConnect(name, settings, callback, state, CancellationToken.NONE);
    }

    /** See {@link PipeHandle#connect}. */
    public static IAsyncResult beginConnect(
            String name,
            PipeSettings settings,
            @Nullable AsyncCallback callback,
            @Nullable Object state,
            CancellationToken token) {
        return AsyncResult.begin(
                ApmPipe.class, "Connect", PipeHandle.connect(name, settings).map(ApmPipe::of), callback, state, token);
    }

    /** The connection, which the caller must close. */
    public static ApmPipe endConnect(IAsyncResult result) throws IOException {
        return AsyncResult.<ApmPipe>end(ApmPipe.class, "Connect", result);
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
