package dev.triptych.io.driver;

import java.io.IOException;

/**
 * One of the system's sockets, pipes or files. Callable from any thread, and no method waits for I/O. A socket has at
 * most one request pending in each direction, and a file may have several.
 */
public interface Endpoint {
    /** Ties this endpoint to the reaper of its requests. Called once, before the first request. */
    void attach(Reaper reaper) throws IOException;

    /**
     * Starts a request.
     *
     * @return true if it finished at once. Otherwise it comes out of the reaper exactly once, whatever happens
     */
    boolean start(Request request);

    /** Asks for a pending request to end soon. It may still succeed. Does nothing if it is no longer pending. */
    void cancel(Request request);

    /** Cancels the pending requests, which are still reaped. A bound address is free when this returns. Called once. */
    void close();
}
