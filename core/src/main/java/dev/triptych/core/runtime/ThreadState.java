package dev.triptych.core.runtime;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/** Everything the library keeps for one thread, behind a single look-up. Only that thread touches it. */
public final class ThreadState {
    /** Nested callbacks allowed on one stack. At about a kilobyte each, they fit the smallest stack a JVM takes. */
    private static final int MAX_DEPTH = 32;

    private static final ThreadLocal<ThreadState> OF_OTHER_THREADS = ThreadLocal.withInitial(ThreadState::new);

    private final List<Duty> duties = new ArrayList<>();
    private Locals locals = Locals.EMPTY;
    private @Nullable Executor context;
    private @Nullable Executor ownQueue;
    private @Nullable Executor nextJobs;
    private @Nullable Object task;
    private int depth;

    ThreadState() {}

    public static ThreadState current() {
        return Thread.currentThread() instanceof LibraryThread ours ? ours.state : OF_OTHER_THREADS.get();
    }

    /** Drops the calling thread's state, which would otherwise keep the library's class loader alive. */
    public static void forget() {
        if (OF_OTHER_THREADS.get().depth == 0) {
            OF_OTHER_THREADS.remove();
        }
    }

    /** The current values, to be changed or later restored. */
    public Locals locals() {
        if (ThreadLocalBridge.anyActive()) {
            locals = ThreadLocalBridge.pull(locals);
        }
        return locals;
    }

    public @Nullable Object valueOf(Object asyncLocal) {
        return locals.get(asyncLocal);
    }

    /** The values that a callback registered now should see, or null while flow is suppressed. */
    public @Nullable Locals capture() {
        return locals.isFlowSuppressed() ? null : locals();
    }

    /** Makes captured values current. Null, for nothing captured, leaves the thread's own. */
    public void install(@Nullable Locals captured) {
        if (captured == null) {
            return;
        }
        if (captured != locals) {
            locals = captured;
        }
        if (ThreadLocalBridge.anyActive()) {
            ThreadLocalBridge.push(captured);
        }
    }

    /** The synchronization context installed on this thread. */
    public @Nullable Executor context() {
        return context;
    }

    public void setContext(@Nullable Executor context) {
        this.context = context;
    }

    /** The task whose body this thread is running. */
    public @Nullable Object task() {
        return task;
    }

    public void setTask(@Nullable Object task) {
        if (this.task != task) {
            this.task = task;
        }
    }

    /** Undoes what a callback did to the thread. It writes only on a change, which skips the collector's barrier. */
    @SuppressWarnings("ReferenceEquality")
    public void restore(Locals savedLocals, @Nullable Executor savedContext) {
        install(savedLocals);
        if (context != savedContext) {
            context = savedContext;
        }
    }

    /** Readies one of the library's threads for its next job, whatever the last one left behind. */
    public void reset() {
        restore(Locals.EMPTY, null);
        Thread.interrupted();
    }

    /** The stack guard: whether another callback may run on this stack. */
    public boolean canNest() {
        return depth < MAX_DEPTH;
    }

    /** Whether there is still room to call a scheduler or context, which ought to queue but might run work in place. */
    public boolean canHandOff() {
        return depth < MAX_DEPTH + 4;
    }

    public void enter() {
        depth++;
    }

    public void leave() {
        depth--;
    }

    /** The queue of the I/O loop that this thread serves. Another thread takes it over if this one blocks. */
    public @Nullable Executor ownQueue() {
        return ownQueue;
    }

    public void setOwnQueue(@Nullable Executor ownQueue) {
        this.ownQueue = ownQueue;
    }

    /**
     * Where to put a job that should follow the current one. For a worker of the shared pool that is a way to queue it
     * without waking another, who would cost more than the wait. For any other thread it is {@code otherwise}.
     */
    public Executor nextJobs(Executor otherwise) {
        return nextJobs != null ? nextJobs : otherwise;
    }

    public void setNextJobs(Executor nextJobs) {
        this.nextJobs = nextJobs;
    }

    public void assume(Duty duty) {
        duties.add(duty);
    }

    public void drop(Duty duty) {
        duties.remove(duty);
    }

    /** Call before anything that may block, and {@link #resumeDuties} after it. */
    void handOverDuties() {
        // By index: a hand-over may run a scheduler of the user's, which may take on duties of its own meanwhile.
        for (int i = 0; i < duties.size(); i++) {
            duties.get(i).handOver();
        }
    }

    void resumeDuties() {
        duties.forEach(Duty::resume);
    }
}
