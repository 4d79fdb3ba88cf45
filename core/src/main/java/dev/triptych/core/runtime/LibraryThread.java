package dev.triptych.core.runtime;

import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/** A daemon thread of the library. It inherits nothing from the code that happened to cause its start. */
public final class LibraryThread extends Thread {
    /** How long a thread with nothing to do waits before it ends. */
    public static final Duration KEEP_ALIVE = Duration.ofSeconds(20);

    private static final Set<LibraryThread> LIVE = ConcurrentHashMap.newKeySet();
    private static final Set<Runnable> STOPPERS = ConcurrentHashMap.newKeySet();
    private static final AtomicInteger NUMBERS = new AtomicInteger();

    final ThreadState state = new ThreadState();
    private final @Nullable Object owner;
    private volatile boolean dismissed;

    public LibraryThread(String role, Runnable body) {
        this(role, body, null);
    }

    @SuppressWarnings("ThreadPriorityCheck") // undoes the priority inherited from, say, a UI thread
    public LibraryThread(String role, Runnable body, @Nullable Object owner) {
        super(null, body, "triptych-" + role + "-" + NUMBERS.incrementAndGet(), 0, false);
        this.owner = owner;
        setDaemon(true);
        setPriority(NORM_PRIORITY);
        setContextClassLoader(LibraryThread.class.getClassLoader());
    }

    /** Whether the calling thread was asked to end as soon as it has nothing to do. */
    public static boolean isDismissed() {
        return currentThread() instanceof LibraryThread ours && ours.dismissed;
    }

    public static List<LibraryThread> live() {
        forgetEnded();
        return List.copyOf(LIVE);
    }

    /** What a shutdown runs first, to stop threads that a dismissal does not reach. Owners add and remove their own. */
    public static Set<Runnable> stoppers() {
        return STOPPERS;
    }

    /** The pool that this thread works for, if any. */
    public @Nullable Object owner() {
        return owner;
    }

    public void dismiss() {
        dismissed = true;
        LockSupport.unpark(this);
    }

    @Override
    public synchronized void start() {
        forgetEnded();
        super.start();
        LIVE.add(this);
    }

    private static void forgetEnded() {
        LIVE.removeIf(thread -> !thread.isAlive());
    }
}
