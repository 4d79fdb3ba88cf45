package dev.triptych.core.runtime;

import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/** A daemon thread of the library. It inherits nothing from the code that happened to cause its start. */
public final class LibraryThread extends Thread {
    /** How long a thread with nothing to do waits before it ends. */
    public static final Duration KEEP_ALIVE = Duration.ofSeconds(20);

    /** Guarded by itself. A thread joins when made, since an executor may start it without calling {@link #start}. */
    private static final Set<LibraryThread> MADE = Collections.newSetFromMap(new WeakHashMap<>());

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
        synchronized (MADE) {
            MADE.add(this);
        }
    }

    /** Whether the calling thread was asked to end as soon as it has nothing to do. */
    public static boolean isDismissed() {
        return currentThread() instanceof LibraryThread ours && ours.dismissed;
    }

    public static List<LibraryThread> live() {
        synchronized (MADE) {
            // In two passes, so that a thread which starts another and then ends cannot hide both.
            MADE.removeIf(thread -> thread.getState() == State.TERMINATED);
            return MADE.stream()
                    .filter(thread -> thread.getState() != State.NEW)
                    .toList();
        }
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
}
