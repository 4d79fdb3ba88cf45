package dev.triptych.core.cell;

import dev.triptych.core.ThreadPool;
import dev.triptych.core.runtime.Locals;
import dev.triptych.core.runtime.ThreadState;
import dev.triptych.core.runtime.Trace;
import java.util.concurrent.Executor;

/** Runs listeners under the stack guard. */
public final class Dispatch {
    private Dispatch() {}

    /** Tells a listener, and then in a loop the listeners of each cell that this settles. */
    public static void run(Listener first, Object firstOutcome, ThreadState thread) {
        if (!thread.canNest()) {
            sendElsewhere(first, firstOutcome, thread);
            return;
        }
        Locals locals = thread.locals();
        Executor context = thread.context();
        Object task = thread.task();
        Listener listener = first;
        Object outcome = firstOutcome;
        thread.enter();
        try {
            while (true) {
                outcome = listener.onSettled(outcome, thread);
                thread.restore(locals, context);
                thread.setTask(task);
                if (outcome == null || !(((Cell) listener).exchange(outcome) instanceof Listener next)) {
                    return;
                }
                listener = next;
            }
        } finally {
            thread.leave();
        }
    }

    /** Lets the listener pick another place, unless that has proved to be this same stack: a direct executor, say. */
    private static void sendElsewhere(Listener listener, Object outcome, ThreadState thread) {
        if (Trace.on) {
            Trace.tracer().deferred(listener);
        }

        if (!thread.canHandOff()) {
            defer(listener, outcome);
            return;
        }
        thread.enter();
        try {
            listener.onSettledElsewhere(outcome);
        } finally {
            thread.leave();
        }
    }

    public static void defer(Listener listener, Object outcome) {
        defer(() -> run(listener, outcome, ThreadState.current()));
    }

    /**
     * Runs a job soon on a fresh stack with no locals: on this thread's I/O loop if it serves one, or else on the pool.
     * Other threads can take from both, so the job is not stranded if this one blocks.
     */
    public static void defer(Runnable job) {
        Executor ownQueue = ThreadState.current().ownQueue();
        if (ownQueue != null) {
            ownQueue.execute(job);
        } else {
            ThreadPool.unsafeQueueUserWorkItem(job::run);
        }
    }
}
