package dev.triptych.tour.lessons;

import static dev.triptych.core.diagnostics.Diagnostics.mark;

import dev.triptych.core.CompletionPacket;
import dev.triptych.core.CompletionPort;
import dev.triptych.core.ManualResetEvent;
import dev.triptych.core.ObjectDisposedException;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;

/** The scheduling rules of a completion port, one after another. */
final class PortRules implements Lesson {
    @SuppressWarnings("UnnecessaryLambda") // a packet's operation is any object
    private static final Runnable NOTHING = () -> {};

    @Override
    public String question() {
        return "Threads A, B and C begin to wait on a port, in that order. Its concurrency value is 1. Who gets each"
                + " packet? What if that thread computes for long, or blocks? And how do the threads end?";
    }

    @Override
    public void run() throws Exception {
        CompletionPort port = new CompletionPort(1);
        List.of("first", "second", "third").forEach(key -> port.post(0, key, NOTHING));
        port.dequeueBatch(3, Duration.ZERO).forEach(packet -> mark("FIFO: out comes " + packet.key()));
        port.leave();

        List<Thread> threads = startThreads(port);
        for (String key : List.of("LIFO 1", "LIFO 2")) {
            port.post(0, key, NOTHING);
            Actors.waitUntil(() -> port.waitingThreads() == 3);
        }

        AtomicBoolean computing = new AtomicBoolean();
        port.post(0, "compute", (Runnable) () -> {
            computing.set(true);
            while (computing.get()) {
                Thread.onSpinWait();
            }
        });
        Actors.waitUntil(computing::get);
        port.post(0, "held back", NOTHING);
        mark(port.queuedPackets() + " packet is queued, though " + port.waitingThreads() + " threads are idle");
        computing.set(false);
        Actors.waitUntil(() -> port.waitingThreads() == 3);

        ManualResetEvent signal = new ManualResetEvent(false);
        port.post(0, "block", (Runnable) signal::waitOne);
        Actors.waitUntil(() -> port.runningThreads() == 0);
        port.post(0, "wake the blocked", (Runnable) signal::set);
        Actors.waitUntil(() -> port.waitingThreads() == 3);

        port.post(new CompletionPacket(0, "read", null, new IOException("connection reset")));
        Actors.waitUntil(() -> port.waitingThreads() == 3);
        port.close();
        joinAll(threads);
    }

    private static List<Thread> startThreads(CompletionPort port) throws Exception {
        List<Thread> threads = new ArrayList<>();
        for (String name : List.of("A", "B", "C")) {
            threads.add(Actors.start(name, () -> serve(port)));
            Actors.waitUntil(() -> port.waitingThreads() == threads.size());
        }
        return threads;
    }

    private static void joinAll(List<Thread> threads) throws InterruptedException {
        for (Thread thread : threads) {
            thread.join();
        }
    }

    @Override
    public String explanation() {
        return "Packets leave in order, but the thread that waited last gets them, since its cache is warm. While one thread"
                + " runs, the idle ones stay asleep. When it blocks, the port wakes another to compensate. A failed operation"
                + " is a packet like any other. Closing the port throws its threads out and drops what is queued, so post"
                + " one stop packet for each thread first.";
    }

    @Override
    public void fix() throws Exception {
        try (CompletionPort port = new CompletionPort(1)) {
            List<Thread> threads = startThreads(port);
            port.post(0, "last work", NOTHING);
            threads.forEach(thread -> port.post(0, "stop", null));
            joinAll(threads);
        }
    }

    private static void serve(CompletionPort port) {
        try {
            while (true) {
                CompletionPacket packet = port.dequeue();
                if (packet.error() != null) {
                    mark(packet.key() + " failed: " + packet.error());
                } else if (packet.operation() instanceof Runnable job) {
                    mark("runs " + packet.key());
                    job.run();
                } else {
                    mark("stops");
                    port.leave(); // makes room for the next thread
                    return;
                }
            }
        } catch (ObjectDisposedException closed) {
            mark("is thrown out by close");
        }
    }
}
