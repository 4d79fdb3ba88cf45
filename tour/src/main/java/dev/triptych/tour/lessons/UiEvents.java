package dev.triptych.tour.lessons;

import static dev.triptych.core.diagnostics.Diagnostics.mark;

import dev.triptych.core.ManualResetEvent;
import dev.triptych.eap.AsyncOperation;
import dev.triptych.eap.AsyncOperationManager;

/** An operation's events go to the context that was current when it was created. */
final class UiEvents implements Lesson {
    @Override
    public String question() {
        return "A click on the UI thread starts a download. Its worker creates an AsyncOperation, and posts progress and"
                + " completion through it. On which thread do the handlers run?";
    }

    @Override
    public void run() {
        try (UiThread ui = new UiThread()) {
            ManualResetEvent done = new ManualResetEvent(false);
            ui.post(() -> {
                mark("click");
                Actors.start("downloader", () -> download(AsyncOperationManager.createOperation(null), done));
            });
            done.waitOne();
        }
    }

    private static void download(AsyncOperation operation, ManualResetEvent done) {
        operation.post(() -> mark("the progress handler updates the window"));
        operation.postOperationCompleted(() -> {
            mark("the completion handler updates the window");
            done.set();
        });
    }

    @Override
    public String explanation() {
        return "On the pool, where touching a window is a bug. createOperation captures the SynchronizationContext of the"
                + " thread that calls it, and the worker has none. Create the operation in the method that the UI calls,"
                + " before leaving its thread. Every post then goes through the UI's queue, in order.";
    }

    @Override
    public void fix() {
        try (UiThread ui = new UiThread()) {
            ManualResetEvent done = new ManualResetEvent(false);
            ui.post(() -> {
                mark("click");
                AsyncOperation operation = AsyncOperationManager.createOperation(null); // still on the UI thread
                Actors.start("downloader", () -> download(operation, done));
            });
            done.waitOne();
        }
    }
}
