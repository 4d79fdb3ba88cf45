package dev.triptych.io;

import dev.triptych.core.runtime.Chain;
import dev.triptych.io.driver.Request;
import dev.triptych.io.loop.IoLoop;
import java.io.IOException;
import java.net.SocketException;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A queue of one handle's operations, in the order they were started. Only the first is with the driver, through this
 * lane's one {@link Request}.
 *
 * <pre>
 * new -> finished                        at once, or canceled beforehand
 * new -> queued -> first -> finished     the usual way
 * queued -> finished                     canceled or timed out before its turn
 * </pre>
 *
 * The first operation leaves only when the driver gives the request back, so a cancel, a timeout or a close is never a
 * transition for it, and its buffer is never given back early. This object's lock guards the queue, the fields here and
 * those of the operations. No completion is called under it.
 */
final class Lane extends Request {
    final Handle handle;
    private final Chain<LaneOperation<?>> queue = new Chain<>();

    /** A write that stopped part-way, until its caller has been told. What is queued meanwhile must not be sent. */
    private @Nullable LaneOperation<?> broken;

    private boolean holdsLoop;
    private boolean shutDown;
    private boolean lastReadMidMessage;

    Lane(Handle handle) {
        this.handle = handle;
    }

    void start(LaneOperation<?> operation) {
        synchronized (this) {
            handle.requireOpen();
            if (queue.isEmpty() ? !advance(operation) : !stopIfUnwanted(operation)) {
                queue.addLast(operation);
                handle.engine.pendingOperations.increment();
                operation.armStops();
                return;
            }
        }
        IoLoop.completeAtOnce(operation);
    }

    /** The driver gave the request back. */
    @Override
    public void run() {
        LaneOperation<?> first;
        synchronized (this) {
            first = Objects.requireNonNull(queue.first());
            if (!absorb(first) && !advance(first)) {
                return;
            }
            remove(first);
            for (var next = queue.first(); next != null && advance(next); next = queue.first()) {
                remove(next);
                handle.loop.execute(next);
            }
            if (holdsLoop && queue.isEmpty()) {
                holdsLoop = false;
                handle.loop.release();
            }
        }
        first.run();
    }

    /** The operation's token is canceled, or its time is up. */
    synchronized void stop(LaneOperation<?> operation) {
        if (queue.first() == operation) {
            handle.endpoint.cancel(this);
        } else if (queue.contains(operation) && stopIfUnwanted(operation)) {
            remove(operation);
            handle.loop.execute(operation);
        }
    }

    /** The handle is closing, and its loop must stay to reap what is pending. */
    synchronized void holdLoopWhilePending() {
        if (!queue.isEmpty()) {
            holdsLoop = true;
            handle.loop.retain();
        }
    }

    synchronized void mend() {
        broken = null;
    }

    synchronized boolean isIdle() {
        return queue.isEmpty();
    }

    synchronized boolean lastReadMidMessage() {
        return lastReadMidMessage;
    }

    /** Makes system calls for an operation until it is finished, which returns true, or one of them is pending. */
    private boolean advance(LaneOperation<?> operation) {
        while (!stopIfUnwanted(operation) && operation.prepare(this)) {
            if (shutDown && kind() == Kind.WRITE) {
                fail(new SocketException(
                        "The output of the " + handle + " is shut down. Start every write before that."));
            } else if (!handle.start(this)) {
                return false;
            }
            if (absorb(operation)) {
                return true;
            }
        }
        return true;
    }

    /** Takes in the result of one system call, and returns whether that finished the operation. */
    private boolean absorb(LaneOperation<?> operation) {
        IOException error = error();
        boolean finished = true;
        if (error != null) {
            fail(operation, handle.isOpen() ? error : new HandleClosedException(handle.toString()));
        } else if (isAborted() && count() == 0) {
            finished = false; // the next step finds out why, or else tries again
        } else {
            shutDown |= kind() == Kind.SHUTDOWN_OUTPUT;
            lastReadMidMessage = isMidMessage();
            finished = operation.absorb(this);
        }
        prepare(kind(), null, null, NO_POSITION); // lets go of the buffer
        return finished;
    }

    private boolean stopIfUnwanted(LaneOperation<?> operation) {
        Exception asked = operation.reasonToStop();
        if (asked != null) {
            fail(operation, asked);
        } else if (!handle.isOpen()) {
            fail(operation, new HandleClosedException(handle.toString()));
        } else if (broken != null) {
            operation.fail(new IOException(
                    "This was not attempted, because the write before it stopped part-way. Write the rest of that first, or close the "
                            + handle + ".",
                    broken.error()));
        } else {
            return false;
        }
        return true;
    }

    private void fail(LaneOperation<?> operation, Throwable error) {
        operation.fail(error);
        if (operation.isPartWritten()) {
            broken = operation;
        }
    }

    private void remove(LaneOperation<?> operation) {
        queue.remove(operation);
        handle.engine.pendingOperations.decrement();
        operation.disarmStops();
    }
}
