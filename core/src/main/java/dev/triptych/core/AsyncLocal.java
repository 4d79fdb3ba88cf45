package dev.triptych.core;

import dev.triptych.core.runtime.ThreadState;
import org.jspecify.annotations.Nullable;

/**
 * A value that follows the flow of asynchronous work, as a {@link ThreadLocal} follows a thread. A callback sees the
 * value that was set when it was registered. What a callback sets is seen by the work it starts, and by nobody else.
 *
 * <p><b>Thread:</b> callable from any thread.
 */
public final class AsyncLocal<T> {
    public AsyncLocal() {}

    /** The value in the current flow, or null if none is set. */
    @SuppressWarnings("unchecked")
    public @Nullable T get() {
        return (T) ThreadState.current().valueOf(this);
    }

    /** Sets the value for the rest of the current flow. Null removes it. */
    public void set(@Nullable T value) {
        ThreadState thread = ThreadState.current();
        thread.install(thread.locals().with(this, value));
    }
}
