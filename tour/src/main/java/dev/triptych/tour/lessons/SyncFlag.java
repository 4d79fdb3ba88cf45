package dev.triptych.tour.lessons;

import static dev.triptych.core.diagnostics.Diagnostics.mark;
import static dev.triptych.core.diagnostics.Diagnostics.name;

import dev.triptych.apm.AsyncCallback;
import dev.triptych.apm.AsyncResult;
import dev.triptych.apm.IAsyncResult;
import java.util.concurrent.CompletableFuture;
import java.util.function.Predicate;

/** Begin's caller and the callback both read one flag to decide which of them goes on. */
final class SyncFlag implements Lesson {
    @Override
    public String question() {
        return "Begin's caller calls End if completedSynchronously is true, and the callback does if it is false. This"
                + " result's flag turns true when the read completes. Who calls End?";
    }

    @Override
    public void run() throws Exception {
        read("the read with a changing flag", IAsyncResult::isCompleted);
    }

    private void read(String title, Predicate<IAsyncResult> flag) throws Exception {
        AsyncCallback callback = result -> {
            mark("the callback sees " + flag.test(result));
            if (!flag.test(result)) {
                mark("the callback calls End, and gets " + AsyncResult.<Integer>end(this, "Read", result));
            }
        };
        var device = new CompletableFuture<AsyncResult<Integer>>();
        IAsyncResult result = name(AsyncResult.<Integer>begin(this, "Read", callback, null, device::complete), title);
        mark("the caller sees " + flag.test(result));
        if (flag.test(result)) {
            mark("the caller calls End, and gets " + AsyncResult.<Integer>end(this, "Read", result));
        }

        Actors.start("device", () -> device.join().succeeded(42)).join();
    }

    @Override
    public String explanation() {
        return "Nobody. The caller saw false and left it to the callback, which saw true and left it to the caller. The"
                + " read's result is lost, and a loop would stop for good. A flag that turned from true to false would make"
                + " both go on. The flag is an agreement between two threads, so it is fixed before either can read it.";
    }

    @Override
    public void fix() throws Exception {
        // AsyncResult decides its flag once, with a compare-and-set, before Begin returns or the callback runs.
        read("the read with a fixed flag", IAsyncResult::completedSynchronously);
    }
}
