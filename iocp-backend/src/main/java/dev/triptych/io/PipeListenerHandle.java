package dev.triptych.io;

import java.io.Closeable;
import java.io.IOException;
import java.net.BindException;

/**
 * The server of a named pipe, which takes any number of clients. {@code ApmPipeListener}, {@code EapPipeListener} and
 * {@code TapPipeListener} are views of one.
 *
 * <p><b>Thread:</b> callable from any thread.
 */
public final class PipeListenerHandle implements Closeable {
    private final ListenerHandle listener;

    private PipeListenerHandle(ListenerHandle listener) {
        this.listener = listener;
    }

    /**
     * Creates the pipe.
     *
     * @throws BindException if a live server, or a file that is no socket, has the name
     */
    public static PipeListenerHandle bind(String name, PipeSettings settings) throws IOException {
        return new PipeListenerHandle(
                ListenerHandle.bind(settings.addressOf(name, true), settings.forSocket(), settings.ownerOnly()));
    }

    /** See {@link ListenerHandle#accept}. */
    public Operation<PipeHandle> accept() {
        return listener.accept().map(PipeHandle::new);
    }

    /** Where the system has the pipe. */
    public String path() {
        return listener.localAddress().toString();
    }

    /** See {@link Handle#close}. */
    @Override
    public void close() {
        listener.close();
    }
}
