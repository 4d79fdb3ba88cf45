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

    /** Whether calling {@link #poll} for a moment would now find a completion sooner than sleeping does. */
    default boolean gainsFromPolling() {
        return false;
    }

    /** Like a {@link #reap} that does not wait, for a caller who will reap before it sleeps. */
    default void poll(Consumer<Request> finished) throws IOException {
        reap(false, finished);
    }

    /** Makes the current or else the next {@link #reap} return. Callable from any thread, even after a close. */
    void wake();

    /** Called once every endpoint is closed and every request reaped. */
    @Override
    void close() throws IOException;
}
