package dev.triptych.eap;

import dev.triptych.io.PipeHandle;

/** The event-based view of one end of a named pipe, from an {@link EapPipeConnector} or an {@link EapPipeListener}. Thread, cancellation and buffer rules are those of {@link EapStream}. */
public final class EapPipe extends EapStream {

    private EapPipe(PipeHandle handle) {
        super(handle);
    }

    public static EapPipe of(PipeHandle handle) {
        return new EapPipe(handle);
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
