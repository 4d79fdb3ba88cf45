package dev.triptych.tour.lessons;

import static dev.triptych.core.diagnostics.Diagnostics.mark;

import dev.triptych.apm.AsyncCallback;
import dev.triptych.apm.AsyncResult;
import dev.triptych.apm.IAsyncResult;
import dev.triptych.core.ManualResetEvent;
import dev.triptych.core.WaitHandle;
import java.util.stream.Stream;

/** Callbacks that run inside Begin nest instead of looping. */
final class StackDive implements Lesson {
    private static final int READS = 1_000_000;

    /** A read whose data is always there, so it finishes inside Begin. Its state is its number. */
    private record NaiveRead(Integer asyncState, boolean isCompleted, boolean completedSynchronously)
            implements IAsyncResult {
        static IAsyncResult begin(int number, AsyncCallback callback) throws Exception {
            NaiveRead read = new NaiveRead(number, true, true);
            callback.invoke(read);
            return read;
        }

        @Override
        public WaitHandle asyncWaitHandle() {
            return new ManualResetEvent(true);
        }
    }

    @Override
    public String question() {
        return "Each read's callback begins the next read. The data is always there, so each callback runs inside its"
                + " Begin. What happens over a million reads?";
    }

    @Override
    public void run() throws Exception {
        try {
            dive(1);
        } catch (StackOverflowError overflow) {
            mark("StackOverflowError");
        }
    }

    private static void dive(int number) throws Exception {
        report("naive", number);
        if (number < READS) {
            NaiveRead.begin(number, read -> dive(number + 1));
        }
    }

    private static void report(String style, int number) {
        if (number % 50 == 0 && number <= 250) {
            long frames = StackWalker.getInstance().walk(Stream::count);
            mark(style + ": read " + number + " is " + frames + " frames deep");
        }
    }

    @Override
    public String explanation() {
        return "No Begin returns until the last one does, so the stack grows with every read and overflows. The caller can"
                + " cure it: when completedSynchronously is true, the callback does nothing and the caller loops. Or the"
                + " implementer can: AsyncResult counts nested callbacks, and past 32 runs the next on a fresh stack.";
    }

    @Override
    public void fix() throws Exception {
        loop(1);

        ManualResetEvent done = new ManualResetEvent(false);
        guarded(1, done);
        done.waitOne();
    }

    /** The caller's cure. */
    private static void loop(int first) throws Exception {
        for (int number = first; number <= READS; number++) {
            report("loop", number);
            int next = number + 1;
            IAsyncResult begun = NaiveRead.begin(number, read -> {
                if (!read.completedSynchronously()) {
                    loop(next);
                }
            });
            if (!begun.completedSynchronously()) {
                return; // the callback goes on
            }
        }
        mark("loop: all " + READS + " reads are done");
    }

    /** The implementer's cure. The callback is as naive as before. */
    private void guarded(int number, ManualResetEvent done) {
        report("guarded", number);
        AsyncCallback next = read -> {
            AsyncResult.end(this, "Read", read);
            if (number < 250) {
                guarded(number + 1, done);
            } else {
                done.set();
            }
        };
        AsyncResult.<Integer>begin(this, "Read", next, null, read -> read.succeeded(number));
    }
}
