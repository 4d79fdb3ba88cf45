package dev.triptych.tour.lessons;

import static dev.triptych.core.diagnostics.Diagnostics.mark;
import static dev.triptych.core.diagnostics.Diagnostics.name;
import static dev.triptych.tap.Async.await;

import dev.triptych.tap.Task;
import dev.triptych.tap.TaskCompletionSource;

/** Three awaits in one handler on the UI thread. */
final class ConfigureAwait implements Lesson {
    @Override
    public String question() {
        return "On the UI thread, a handler awaits a device's reply. Then it awaits a cached value with"
                + " configureAwait(false), and then another reply in the same way. Where does it run after each?";
    }

    @Override
    public void run() throws Exception {
        try (UiThread ui = new UiThread()) {
            ui.handle(() -> handler(ui));
        }
    }

    private static Task<?> handler(UiThread ui) {
        await(reply(ui));
        mark("after a plain await");
        await(Task.fromResult("cached").configureAwait(false));
        mark("after configureAwait(false) on a finished task");
        await(reply(ui).configureAwait(false));
        mark("after configureAwait(false) on a pending task");
        return Task.completedTask();
    }

    /** The device answers only once the handler has given up the UI thread. */
    private static Task<String> reply(UiThread ui) {
        var reply = new TaskCompletionSource<String>();
        ui.post(() -> Actors.start("device", () -> reply.setResult("reply")));
        return name(reply.task(), "the device's reply");
    }

    @Override
    public String explanation() {
        return "A plain await posts the rest of the method back to its context. configureAwait(false) only leaves out"
                + " that post. A finished task does not suspend, so the method stays on the UI thread; a pending one"
                + " resumes on whichever thread completes it. Neither is a move to the pool. For that, use Task.run.";
    }

    @Override
    public void fix() throws Exception {
        try (UiThread ui = new UiThread()) {
            ui.handle(() -> {
                await(Task.run(() -> mark("heavy work")));
                mark("showing its result");
                return Task.completedTask();
            });
        }
    }
}
