package dev.triptych.tour.lessons;

import static dev.triptych.core.diagnostics.Diagnostics.mark;

import dev.triptych.io.Engine;
import dev.triptych.io.EngineStatistics;
import dev.triptych.tap.TapSocket;
import dev.triptych.tap.Task;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** What a pending read costs. */
final class ManyReads implements Lesson {
    static final int READS = 2000;

    @Override
    public String question() {
        return READS + " sockets each wait for a byte. How many threads does that take?";
    }

    @Override
    public void run() throws Exception {
        try (Engine engine = Engine.create(2)) {
            List<TapSocket> sockets = connect(engine);
            List<Thread> readers = new ArrayList<>();
            for (TapSocket socket : sockets) {
                readers.add(Actors.start(
                        "reader-" + readers.size(),
                        () -> socket.readAsync(ByteBuffer.allocate(1)).join()));
            }
            for (Thread reader : readers) {
                Actors.waitUntilBlocked(reader);
            }
            mark(engine.statistics().pendingOperations() + " reads are pending, and keep " + readers.size()
                    + " threads");
            sendOneByte(sockets);
            for (Thread reader : readers) {
                reader.join();
            }
        }
    }

    /** Both ends of each connection. Closing the engine closes them. */
    private static List<TapSocket> connect(Engine engine) throws IOException {
        List<TapSocket> sockets = new ArrayList<>();
        try {
            while (sockets.size() < READS) {
                Wire wire = Wire.open(engine);
                Collections.addAll(sockets, wire.near(), wire.far());
            }
        } catch (IOException e) {
            throw new IOException("cannot open " + READS + " sockets: " + e.getMessage() + ". Raise ulimit -n.", e);
        }
        return sockets;
    }

    private static void sendOneByte(List<TapSocket> sockets) {
        sockets.forEach(socket -> socket.writeAsync(ByteBuffer.allocate(1)).join());
    }

    @Override
    public String explanation() {
        return "One each if the reads block, and every thread reserves a stack of about a megabyte to do nothing. But a"
                + " pending read is only a small object and a note in the kernel. No thread waits for it in particular: a"
                + " few wait for whichever read finishes next.";
    }

    @Override
    public void fix() throws Exception {
        try (Engine engine = Engine.create(2)) {
            List<TapSocket> sockets = connect(engine);
            List<Task<Integer>> reads = sockets.stream()
                    .map(socket -> socket.readAsync(ByteBuffer.allocate(1)))
                    .toList();
            EngineStatistics now = engine.statistics();
            mark(now.pendingOperations() + " reads are pending, and share " + now.threads() + " threads");
            sendOneByte(sockets);
            Task.whenAll(reads).join();
        }
    }
}
