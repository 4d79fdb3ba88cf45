package dev.triptych.io;

import java.io.Closeable;
import java.io.IOException;
import java.net.SocketAddress;
import java.net.SocketOption;

/** What the views of a socket have in common, whatever their pattern. Closing a view closes its handle. */
public interface HandleView extends Closeable {
    /** The handle, which has the timeouts, and from which a view in another pattern can be made. */
    NetworkHandle handle();

    default SocketAddress localAddress() {
        return handle().localAddress();
    }

    default <T> void setOption(SocketOption<T> option, T value) throws IOException {
        handle().setOption(option, value);
    }

    default <T> T getOption(SocketOption<T> option) throws IOException {
        return handle().getOption(option);
    }

    /** See {@link Handle#close}. */
    @Override
    default void close() {
        handle().close();
    }
}
