package dev.triptych.tour.lessons;

import static dev.triptych.core.diagnostics.Diagnostics.mark;
import static dev.triptych.core.diagnostics.Diagnostics.name;

import dev.triptych.core.CancellationTokenSource;
import dev.triptych.core.OperationCanceledException;
import dev.triptych.tap.Task;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BiConsumer;

/** Canceling is a request, and the operation's outcome says whether it came in time. */
final class CancelRace implements Lesson {
    static final int ROUNDS = 20;

    @Override
    public String question() {
        return "A caller cancels its wait for a read, just as the peer sends A and then B. It reads again. Which letter"
                + " does it get?";
    }

    @Override
    public void run() throws IOException {
        try (Wire wire = Wire.open();
                var cancellation = new CancellationTokenSource()) {
            Task<Integer> read = name(wire.near().readAsync(ByteBuffer.allocate(1)), "abandoned read");
            Task<Integer> waiting = name(read.waitAsync(cancellation.token()), "wait");
            cancellation.cancel();
            mark("the wait is " + waiting.status());
            wire.deliver("AB");

            ByteBuffer letter = ByteBuffer.allocate(1);
            name(wire.near().readAsync(letter), "next read").join();
            mark("the next read gets " + (char) letter.get(0));
        }
    }

    @Override
    public String explanation() {
        return "B. Only the wait was canceled: the read went on, and took A where nobody looks. Give the token to the read"
                + " itself, and then wait for its outcome. Exactly one side wins. If the data does, the read succeeds despite"
                + " the cancel. If the cancel does, the data stays for the next read.";
    }

    @Override
    public void fix() throws IOException {
        try (Wire wire = Wire.open()) {
            mark("cancel first: "
                    + race(wire, (read, cancel) -> {
                        cancel.run();
                        read.asyncWaitHandle().waitOne();
                        wire.deliver("A");
                    }));
            mark("data first: "
                    + race(wire, (read, cancel) -> {
                        wire.deliver("A");
                        read.join();
                        cancel.run();
                    }));
            Map<String, Integer> outcomes = new TreeMap<>();
            for (int round = 0; round < ROUNDS; round++) {
                String outcome = race(wire, (read, cancel) -> {
                    wire.deliver("A");
                    cancel.run();
                });
                outcomes.merge(outcome, 1, Integer::sum);
            }
            mark("both at once, " + ROUNDS + " times: " + outcomes);
        }
    }

    private static String race(Wire wire, BiConsumer<Task<Integer>, Runnable> order) {
        ByteBuffer letter = ByteBuffer.allocate(1);
        try (var cancellation = new CancellationTokenSource()) {
            Task<Integer> read = name(wire.near().readAsync(letter, cancellation.token()), "read");
            order.accept(read, cancellation::cancel);
            read.join();
            return "the read got " + (char) letter.get(0);
        } catch (OperationCanceledException canceled) {
            name(wire.near().readAsync(letter), "next read").join();
            return "the next read got " + (char) letter.get(0);
        }
    }
}
