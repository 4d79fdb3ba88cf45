package dev.triptych.io.driver;

import java.io.IOException;
import java.util.function.Consumer;

/**
 * Where the requests of one I/O loop's endpoints come out when they finish. One thread at a time reaps, but not always
 * the same one, and a request must outlive the thread that started it.
 */
public interface Reaper extends AutoCloseable {
    /**
     * Passes each finished request to {@code finished}, which only queues it.
     *
     * @param wait whether to block until a request finishes or {@link #wake} is called. It may return early
     */
    void reap(boolean wait, Consumer<Request> finished) throws IOException;

    /**
     * Whether polling finds a completion sooner than sleeping does. A ring's does not: the kernel interrupts the polling
     * thread to deliver it, which costs as much as a wake-up.
     */
    default boolean gainsFromPolling() {
        return false;
    }

    /** Makes the current or else the next {@link #reap} return. Callable from any thread, even after a close. */
    void wake();

    /** Called once every endpoint is closed and every request reaped. */
    @Override
    void close() throws IOException;
}
