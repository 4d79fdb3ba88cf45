package dev.triptych.io.driver;

import java.io.IOException;
import java.net.SocketAddress;
import java.nio.channels.FileChannel;
import java.nio.file.Path;

/**
 * One of the system's ways to do I/O. A driver only starts, cancels and reaps {@link Request}s. Queuing, ordering, short
 * writes, threads and callbacks are the engine's, so they are the same on every driver. Each engine has its own instance.
 */
public interface Driver extends AutoCloseable {
    /** The value of the property {@code triptych.engine} that picks this driver. */
    String name();

    /** Opens the queue of one I/O loop: a selector, a ring or a port. */
    Reaper openReaper() throws IOException;

    /** Whether this driver has sockets for such an address. If not, the engine asks another. */
    boolean serves(SocketAddress address);

    /** Opens a socket of the family of {@code address}, to which it will later bind or connect. */
    SocketEndpoint openSocket(SocketKind kind, SocketAddress address) throws IOException;

    /** Whether this driver can open such a file. If not, the engine asks {@code nio}. */
    boolean serves(Path file, FileMode mode);

    /** Opens a file, and fails with the exceptions of {@link FileChannel#open}. */
    FileEndpoint openFile(Path file, FileMode mode) throws IOException;

    /** Bytes of native memory that operations and loops are using. What the JDK manages is not counted. */
    default long nativeBytes() {
        return 0;
    }

    /** Sockets, files and pipes that are open. What the JDK manages is not counted. */
    default int nativeDescriptors() {
        return 0;
    }

    /** Called once every reaper is closed. */
    @Override
    default void close() {}
}
