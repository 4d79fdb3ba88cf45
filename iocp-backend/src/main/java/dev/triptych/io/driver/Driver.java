package dev.triptych.io.driver;

import java.io.IOException;
import java.net.SocketAddress;

/**
 * One of the system's ways to do I/O. A driver only starts, cancels and reaps {@link Request}s. Queuing, ordering, short
 * writes, threads and callbacks are the engine's, so they are the same on every driver.
 */
public interface Driver {
    /** The value of the property {@code triptych.engine} that picks this driver. */
    String name();

    /** Opens the queue of one I/O loop: a selector, a ring or a port. */
    Reaper openReaper() throws IOException;

    /** Opens a stream socket of the family that can reach {@code remote}. */
    Endpoint openSocket(SocketAddress remote) throws IOException;

    /** Opens a socket that can listen at {@code local}, not yet bound. */
    Endpoint openListener(SocketAddress local) throws IOException;
}
