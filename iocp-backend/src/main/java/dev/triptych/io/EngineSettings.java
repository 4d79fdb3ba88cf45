package dev.triptych.io;

import dev.triptych.core.runtime.LibraryThread;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * How to set up an {@link Engine}. Start from {@link #DEFAULT}.
 *
 * @param driver {@code auto}, {@code iocp}, {@code uring} or {@code nio}; or null for what the system property {@code
 *     triptych.engine} says, which is {@code auto} unless set
 * @param ioThreads how many loops run at once, or 0 for one per processor
 * @param maxThreads the bound on I/O threads, those that callbacks are keeping included. Each loop gets one regardless
 * @param keepAlive how long a spare thread waits for work before it ends
 */
public record EngineSettings(@Nullable String driver, int ioThreads, int maxThreads, Duration keepAlive) {
    public static final EngineSettings DEFAULT = new EngineSettings(null, 0, 1024, LibraryThread.KEEP_ALIVE);

    public EngineSettings {
        if (ioThreads < 0 || maxThreads < 1 || keepAlive.isNegative()) {
            throw new IllegalArgumentException("An engine cannot have " + ioThreads + " I/O threads, a bound of "
                    + maxThreads + " and a keep-alive of " + keepAlive
                    + ". None may be negative, and the bound must be at least 1.");
        }
    }

    public EngineSettings withDriver(String driver) {
        return new EngineSettings(driver, ioThreads, maxThreads, keepAlive);
    }

    public EngineSettings withIoThreads(int ioThreads) {
        return new EngineSettings(driver, ioThreads, maxThreads, keepAlive);
    }

    public EngineSettings withMaxThreads(int maxThreads) {
        return new EngineSettings(driver, ioThreads, maxThreads, keepAlive);
    }

    public EngineSettings withKeepAlive(Duration keepAlive) {
        return new EngineSettings(driver, ioThreads, maxThreads, keepAlive);
    }
}
