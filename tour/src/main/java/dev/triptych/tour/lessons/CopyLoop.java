package dev.triptych.tour.lessons;

import static dev.triptych.core.diagnostics.Diagnostics.mark;
import static dev.triptych.tap.Async.await;

import dev.triptych.apm.ApmStream;
import dev.triptych.apm.AsyncCallback;
import dev.triptych.core.diagnostics.Diagnostics;
import dev.triptych.eap.EapStream;
import dev.triptych.tap.AsyncTaskMethodBuilder;
import dev.triptych.tap.Awaiter;
import dev.triptych.tap.IAsyncStateMachine;
import dev.triptych.tap.TapStream;
import dev.triptych.tap.Task;
import dev.triptych.tap.TaskCompletionSource;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.function.BiFunction;

/** One loop, six ways. Each copies what a socket receives back into it, four bytes at a time. */
final class CopyLoop implements Lesson {
    @Override
    public String question() {
        return "A loop reads from a socket and writes what it read. No data has arrived yet. What is its thread doing?";
    }

    @Override
    public void run() throws Exception {
        try (Wire wire = Wire.open()) {
            Thread copier = Actors.start("copier", () -> blocking(wire.near(), ByteBuffer.allocate(4)));
            Actors.waitUntilBlocked(copier);
            mark("blocking: the thread is stuck in its first read");
            feed(wire);
            copier.join();
        }
    }

    private static void blocking(TapStream stream, ByteBuffer buffer) {
        while (stream.readAsync(buffer.clear()).join() > 0) {
            stream.writeAsync(buffer.flip()).join();
        }
    }

    private static void feed(Wire wire) {
        wire.deliver("hello");
        wire.hangUp();
        ByteBuffer echo = ByteBuffer.allocate(5);
        wire.far().readExactlyAsync(echo).join();
        mark("copied " + StandardCharsets.UTF_8.decode(echo.flip()));
    }

    private static void show(String style, BiFunction<TapStream, ByteBuffer, Task<?>> loop) throws IOException {
        try (Wire wire = Wire.open()) {
            Task<?> copy = loop.apply(wire.near(), ByteBuffer.allocate(4));
            mark(style + ": the call has returned, and no thread waits for the read");
            feed(wire);
            copy.join();
        }
    }

    @Override
    public String explanation() {
        return "Nothing: it is blocked, and holds a whole stack to remember one place in a loop. The five other ways keep"
                + " that place in an object, and return. Callbacks, events and continuations cut the loop into pieces by"
                + " hand. A state machine puts the pieces back in one method, and await has the compiler write it.";
    }

    @Override
    public void fix() throws Exception {
        show("Begin/End", (stream, buffer) -> {
            var done = new TaskCompletionSource<Boolean>();
            withCallbacks(ApmStream.of(stream.handle()), buffer, done);
            return done.task();
        });
        show("events", (stream, buffer) -> withEvents(EapStream.of(stream.handle()), buffer));
        show("continuations", CopyLoop::withContinuations);
        show("state machine", (stream, buffer) -> new Machine(stream, buffer).start());
        show("await", CopyLoop::withAwait);
    }

    // To stay short, this and the next leave out errors. The last three pass them on with no code at all.
    private static void withCallbacks(ApmStream stream, ByteBuffer buffer, TaskCompletionSource<Boolean> done) {
        AsyncCallback written = write -> {
            stream.endWrite(write);
            withCallbacks(stream, buffer, done);
        };
        AsyncCallback received = read -> {
            if (stream.endRead(read) > 0) {
                stream.beginWrite(buffer.flip(), written, null);
            } else {
                done.setResult(true);
            }
        };
        stream.beginRead(buffer.clear(), received, null);
    }

    private static Task<Boolean> withEvents(EapStream stream, ByteBuffer buffer) {
        var done = new TaskCompletionSource<Boolean>();
        stream.writeCompleted().add(write -> stream.readAsync(buffer.clear()));
        stream.readCompleted().add(read -> {
            if (read.result() > 0) {
                stream.writeAsync(buffer.flip());
            } else {
                done.setResult(true);
            }
        });
        stream.readAsync(buffer.clear());
        return done.task();
    }

    private static Task<Boolean> withContinuations(TapStream stream, ByteBuffer buffer) {
        return stream.readAsync(buffer.clear())
                .flatMap(count -> count > 0
                        ? stream.writeAsync(buffer.flip()).flatMap(written -> withContinuations(stream, buffer))
                        : Task.fromResult(true));
    }

    private static final class Machine implements IAsyncStateMachine {
        private final AsyncTaskMethodBuilder<Boolean> builder = new AsyncTaskMethodBuilder<>();
        private final TapStream stream;
        private final ByteBuffer buffer;
        private Awaiter<Integer> last = Task.fromResult(0).getAwaiter();
        private boolean wasReading; // the place in the loop

        Machine(TapStream stream, ByteBuffer buffer) {
            this.stream = stream;
            this.buffer = buffer;
        }

        Task<Boolean> start() {
            return Diagnostics.name(builder.start(this), "the state machine");
        }

        @Override
        public void moveNext() throws Exception {
            do {
                if (last.getResult() < 0) {
                    builder.setResult(true);
                    return;
                }
                last = (wasReading ? stream.writeAsync(buffer.flip()) : stream.readAsync(buffer.clear())).getAwaiter();
                wasReading = !wasReading;
            } while (last.isCompleted());
            builder.awaitOnCompleted(last);
        }
    }

    private static Task<Boolean> withAwait(TapStream stream, ByteBuffer buffer) {
        while (await(stream.readAsync(buffer.clear())) > 0) {
            await(stream.writeAsync(buffer.flip()));
        }
        return Task.fromResult(true);
    }
}
