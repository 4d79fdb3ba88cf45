package dev.triptych.tour.lessons;

import static dev.triptych.core.diagnostics.Diagnostics.mark;
import static dev.triptych.core.diagnostics.Diagnostics.name;
import static dev.triptych.tap.Async.await;

import dev.triptych.adapters.ApmInterop;
import dev.triptych.adapters.Callbacks;
import dev.triptych.adapters.EapInterop;
import dev.triptych.apm.ApmStream;
import dev.triptych.eap.EapStream;
import dev.triptych.io.StreamHandle;
import dev.triptych.tap.Task;
import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.List;

/** Three older styles become tasks, and all fail in the same way. */
final class FromAsync implements Lesson {
    @Override
    public String question() {
        return "A Begin/End pair, an event and a plain callback are each wrapped as a task. All three reads fail with an"
                + " EOFException. What does result() throw?";
    }

    /** Reads that need four bytes from a peer that has hung up. */
    private static List<Task<Integer>> failingReads(Wire wire) {
        wire.hangUp();
        StreamHandle handle = wire.near().handle();
        ByteBuffer buffer = ByteBuffer.allocate(4);

        ApmStream pair = ApmStream.of(handle);
        Task<Integer> fromAsync = ApmInterop.fromAsync(
                (callback, state) -> pair.beginReadExactly(buffer, callback, state), pair::endReadExactly);

        EapStream events = EapStream.of(handle);
        Task<Integer> fromEvent =
                EapInterop.fromEvent(events.readCompleted(), state -> events.readExactlyAsync(buffer, state));

        Task<Integer> fromCallback =
                Callbacks.fromCallback(sink -> Actors.start("driver", () -> sink.failure(new EOFException())));

        return List.of(name(fromAsync, "fromAsync"), name(fromEvent, "fromEvent"), name(fromCallback, "fromCallback"));
    }

    @Override
    public void run() throws IOException {
        try (Wire wire = Wire.open()) {
            for (Task<Integer> read : failingReads(wire)) {
                try {
                    read.result();
                } catch (RuntimeException thrown) {
                    mark("result() throws " + thrown.getClass().getSimpleName());
                }
            }
        }
    }

    @Override
    public String explanation() {
        return "An AggregateException. Each adapter puts the original exception in its task, but a task can hold several,"
                + " so result() wraps them, and a catch for IOException would miss. await and join throw the first one as"
                + " it is, just as End would have.";
    }

    @Override
    public void fix() throws IOException {
        try (Wire wire = Wire.open()) {
            awaitEach(failingReads(wire)).join();
        }
    }

    private static Task<?> awaitEach(List<Task<Integer>> reads) {
        for (Task<Integer> read : reads) {
            try {
                await(read, IOException.class); // naming the class lets javac accept the catch
            } catch (IOException thrown) {
                mark("await throws " + thrown.getClass().getSimpleName());
            }
        }
        return Task.completedTask();
    }
}
