package dev.triptych.core;

import java.awt.EventQueue;

/** The AWT event thread. Nothing else in the module names {@code java.desktop}, so that may be absent. */
final class SwingContext extends SynchronizationContext {
    static final SynchronizationContext INSTANCE = new SwingContext();

    private SwingContext() {}

    @Override
    public void post(Action action) {
        notePosted(action);
        EventQueue.invokeLater(() -> runInside(action));
    }

    @Override
    public boolean isOnItsThread() {
        return isAwtEventThread();
    }

    @Override
    public String toString() {
        return "the Swing event thread";
    }
}
