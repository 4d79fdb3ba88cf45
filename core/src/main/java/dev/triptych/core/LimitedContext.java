package dev.triptych.core;

import dev.triptych.core.runtime.LimitedExecutor;

/** A context that runs a limited number of actions at once on the shared pool. */
final class LimitedContext extends SynchronizationContext {
    private final LimitedExecutor executor;
    private final int limit;

    LimitedContext(int limit) {
        this.executor = new LimitedExecutor(ThreadPool.UNSAFE, limit);
        this.limit = limit;
    }

    @Override
    public void post(Action action) {
        notePosted(action);
        executor.execute(() -> runInside(action));
    }

    @Override
    public boolean isOnItsThread() {
        return limit == 1 && executor.isHeldByCurrentThread();
    }

    @Override
    public String toString() {
        return limit == 1 ? "a one-at-a-time context" : "a context bounded to " + limit;
    }
}
