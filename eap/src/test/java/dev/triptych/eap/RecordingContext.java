package dev.triptych.eap;

import dev.triptych.core.Action;
import dev.triptych.core.SynchronizationContext;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.LinkedBlockingQueue;

/** A context that runs nothing until told to, and logs what it is asked. */
final class RecordingContext extends SynchronizationContext {
    final List<String> calls = new CopyOnWriteArrayList<>();
    final BlockingQueue<Action> posted = new LinkedBlockingQueue<>();

    static RecordingContext install() {
        RecordingContext context = new RecordingContext();
        setSynchronizationContext(context);
        return context;
    }

    void runNext() throws InterruptedException {
        runInside(posted.take());
    }

    @Override
    public void post(Action action) {
        calls.add("post");
        posted.add(action);
    }

    @Override
    public void operationStarted() {
        calls.add("started");
    }

    @Override
    public void operationCompleted() {
        calls.add("completed");
    }
}
