package dev.triptych.core;

import dev.triptych.core.runtime.LibraryThread;
import dev.triptych.core.runtime.Nanos;
import dev.triptych.core.runtime.ThreadState;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.locks.LockSupport;

/** Ends the library's threads, for a container that unloads it. A program that just exits need not: all are daemons. */
public final class LibraryThreads {
    private static final long POLL_NANOS = Duration.ofMillis(1).toNanos();

    private LibraryThreads() {}

    /**
     * Closes every engine with its handles, lets queued jobs and running timers finish, and waits for the threads to
     * end. Later use of the library starts threads again.
     *
     * @return false if the time ran out first, because a job or timer is still running
     */
    public static boolean shutDown(Duration timeout) {
        if (Thread.currentThread() instanceof LibraryThread) {
            throw new IllegalStateException(
                    "A thread of the library would wait for its own end. Call shutDown from a thread of yours.");
        }
        long limit = Nanos.of(timeout);
        long start = System.nanoTime();
        LibraryThread.stoppers().forEach(Runnable::run);
        ThreadState.forget();
        for (List<LibraryThread> live = LibraryThread.live(); !live.isEmpty(); live = LibraryThread.live()) {
            live.forEach(LibraryThread::dismiss);
            if (System.nanoTime() - start >= limit) {
                return false;
            }
            LockSupport.parkNanos(POLL_NANOS);
            ThreadInterruptedException.throwIfInterrupted();
        }
        return true;
    }
}
