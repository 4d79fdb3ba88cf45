package dev.triptych.core;

import dev.triptych.core.runtime.LibraryThread;
import java.util.Objects;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * The context of a single-threaded executor, made by {@link SynchronizationContext#of}. The library remembers it, to
 * recognise the executor's thread, until it is closed, until another is made for the same executor, or until the
 * executor, if it is an {@link ExecutorService}, has terminated. So close it only if its executor is of another kind
 * and ends before the program does.
 */
public final class ExecutorContext extends SynchronizationContext implements AutoCloseable {
    /** Newest first. */
    private static final CopyOnWriteArrayList<ExecutorContext> KNOWN = new CopyOnWriteArrayList<>();

    private final Executor executor;
    private final BooleanSupplier isOnItsThread;

    private ExecutorContext(Executor executor, BooleanSupplier isOnItsThread) {
        this.executor = Objects.requireNonNull(executor, "executor");
        this.isOnItsThread = Objects.requireNonNull(isOnItsThread, "isOnItsThread");
    }

    static ExecutorContext register(Executor executor, BooleanSupplier isOnItsThread) {
        ExecutorContext context = new ExecutorContext(executor, isOnItsThread);
        KNOWN.removeIf(known -> known.executor.equals(executor) || known.hasTerminated());
        KNOWN.add(0, context);
        return context;
    }

    static @Nullable SynchronizationContext ofCurrentThread() {
        if (Thread.currentThread() instanceof LibraryThread) {
            return null;
        }
        for (ExecutorContext known : KNOWN) {
            if (known.isOnItsThread()) {
                return known;
            }
            if (known.hasTerminated()) {
                known.close();
            }
        }
        return null;
    }

    @Override
    public void post(Action action) {
        notePosted(action);
        executor.execute(() -> runInside(action));
    }

    @Override
    public boolean isOnItsThread() {
        return isOnItsThread.getAsBoolean();
    }

    /** Makes the library forget this context. Posting to it still works, and the executor is left alone. */
    @Override
    public void close() {
        KNOWN.remove(this);
    }

    private boolean hasTerminated() {
        return executor instanceof ExecutorService service && service.isTerminated();
    }

    @Override
    public String toString() {
        return "the context of " + executor;
    }
}
