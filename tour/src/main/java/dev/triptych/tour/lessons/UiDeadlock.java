package dev.triptych.tour.lessons;

import static dev.triptych.core.diagnostics.Diagnostics.mark;
import static dev.triptych.core.diagnostics.Diagnostics.name;
import static dev.triptych.tap.Async.await;

import dev.triptych.tap.Task;
import dev.triptych.tap.TaskCompletionSource;
import java.time.Duration;
import java.util.concurrent.TimeoutException;

/** A thread that blocks on work which needs that same thread. */
final class UiDeadlock implements Lesson {
    @Override
    public String question() {
        return "A click handler calls an async method, and blocks on its task. The server replies at once. When does the"
                + " handler get the page?";
    }

    @Override
    public void run() throws Exception {
        try (UiThread ui = new UiThread()) {
            ui.handle(() -> {
                var reply = new TaskCompletionSource<String>();
                Task<String> page = load(name(reply.task(), "the server's reply"));
                Actors.start("server", () -> reply.setResult("hello")).join();
                try {
                    page.join(Duration.ofMillis(200));
                } catch (TimeoutException stuck) {
                    mark("no page after 200 ms, though the reply is here");
                }
                try {
                    page.join(); // .NET would hang here for good
                } catch (IllegalStateException deadlock) {
                    mark(String.valueOf(deadlock.getMessage()));
                }
                return page;
            });
        }
    }

    private static Task<String> load(Task<String> reply) {
        String text = await(reply);
        mark("load goes on after its await");
        return Task.fromResult("<p>" + text + "</p>");
    }

    @Override
    public String explanation() {
        return "Never. The rest of load waits in the UI thread's queue, and the UI thread waits for load. It ran here only"
                + " after the handler gave up. Triptych sees the cycle and throws instead of hanging. The cure is to await"
                + " all the way up, so that the thread goes back to its queue.";
    }

    @Override
    public void fix() throws Exception {
        try (UiThread ui = new UiThread()) {
            var reply = new TaskCompletionSource<String>();
            ui.handle(() -> {
                ui.post(() -> Actors.start("server", () -> reply.setResult("hello"))); // once this handler suspends
                String page = await(load(name(reply.task(), "the server's reply")));
                mark("the handler shows " + page);
                return Task.completedTask();
            });
        }
    }
}
