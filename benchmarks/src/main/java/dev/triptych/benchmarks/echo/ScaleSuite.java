package dev.triptych.benchmarks.echo;

import dev.triptych.benchmarks.report.Figures;
import dev.triptych.benchmarks.report.Table;
import dev.triptych.core.ExecutionContext;
import dev.triptych.core.ThreadPool;
import dev.triptych.core.ThrowingConsumer;
import dev.triptych.io.Engine;
import dev.triptych.io.EngineSettings;
import dev.triptych.io.SocketSettings;
import dev.triptych.tap.TapListener;
import dev.triptych.tap.TapSocket;
import dev.triptych.tap.Task;
import dev.triptych.tap.TaskCompletionSource;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.ref.Reference;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.concurrent.CountDownLatch;
import java.util.stream.Stream;

/** What waiting and blocking cost, in this process. */
public final class ScaleSuite {
    private static final InetSocketAddress ANY_PORT = new InetSocketAddress(InetAddress.getLoopbackAddress(), 0);

    private ScaleSuite() {}

    /** Those that run here. */
    static List<String> drivers() {
        return Stream.of(Engine.shared().driverName(), "nio").distinct().toList();
    }

    /** The clients are in a process of their own, so that they take none of this one's descriptors, heap or threads. */
    public static Table idleConnections() throws Exception {
        int count = 10_000;
        Figures table = new Figures(
                "10,000 connections with reads pending",
                "Library threads",
                "Heap each, B",
                "Native each, B",
                "CPU in 2 s, ms");
        for (String driver : drivers()) {
            try (Engine engine = Engine.create(EngineSettings.DEFAULT.withDriver(driver))) {
                TapListener listener = TapListener.bind(ANY_PORT, SocketSettings.DEFAULT.withEngine(engine));
                List<ByteBuffer> buffers = Stream.generate(() -> ByteBuffer.allocate(64))
                        .limit(count)
                        .toList();
                long heapBefore = usedHeap();
                Process clients = IdleClients.start(listener.localAddress(), count);
                try {
                    for (ByteBuffer buffer : buffers) {
                        listener.acceptAsync()
                                .join(Duration.ofMinutes(1))
                                .readAsync(buffer)
                                .recover(IOException.class, closed -> 0);
                    }
                    long threads = Thread.getAllStackTraces().keySet().stream()
                            .filter(thread -> thread.getName().startsWith("triptych-"))
                            .count();
                    long heap = usedHeap() - heapBefore;
                    long cpuBefore = libraryCpuNanos();
                    Thread.sleep(2000);
                    table.add(
                            driver,
                            threads,
                            heap / count,
                            engine.statistics().nativeBytes() / count,
                            (libraryCpuNanos() - cpuBefore) / 1e6);
                } finally {
                    Reference.reachabilityFence(buffers);
                    clients.destroyForcibly().waitFor();
                }
            }
        }
        return table;
    }

    public static Table sleepingCallback() throws Exception {
        Figures table =
                new Figures("One callback asleep for 5 s on the only loop", "Round trips meanwhile", "Slowest, ms");
        for (String driver : drivers()) {
            try (Engine engine = Engine.create(
                            EngineSettings.DEFAULT.withDriver(driver).withIoThreads(1));
                    Socket sleeper = new Socket();
                    Socket other = new Socket()) {
                TapListener listener = TapListener.bind(ANY_PORT, SocketSettings.DEFAULT.withEngine(engine));
                other.connect(listener.localAddress());
                TapSocket echo = listener.acceptAsync().join();
                echo.copyToAsync(echo).recover(IOException.class, closed -> 0L);
                sleeper.connect(listener.localAddress());
                CountDownLatch asleep = new CountDownLatch(1);
                Task<Boolean> awake = listener.acceptAsync()
                        .join()
                        .readAsync(ByteBuffer.allocate(1))
                        .map(count -> {
                            asleep.countDown();
                            Thread.sleep(5000);
                            return true;
                        });
                roundTripNanos(other);

                sleeper.getOutputStream().write(1);
                asleep.await();
                LongSummaryStatistics trips = new LongSummaryStatistics();
                while (!awake.isCompleted()) {
                    trips.accept(roundTripNanos(other));
                }
                table.add(driver, (double) trips.getCount(), trips.getMax() / 1e6);
            }
        }
        return table;
    }

    public static Table blockingJobs() throws InterruptedException {
        Figures table = new Figures("64 pool jobs that all block", "Last one starts after, ms");
        table.add("in a sleep", millisToStartAll(release -> {
            while (!release.isCompleted()) {
                Thread.sleep(200);
            }
        }));
        table.add("on a task", millisToStartAll(Task::join));
        return table;
    }

    private static double millisToStartAll(ThrowingConsumer<Task<Boolean>> block) throws InterruptedException {
        TaskCompletionSource<Boolean> release = new TaskCompletionSource<>();
        CountDownLatch started = new CountDownLatch(64);
        try (ThreadPool fresh = new ThreadPool(0, ThreadPool.shared().maxThreads())) {
            long start = System.nanoTime();
            for (int i = 0; i < 64; i++) {
                fresh.execute(() -> ExecutionContext.run(null, () -> {
                    started.countDown();
                    block.accept(release.task());
                }));
            }
            started.await();
            return (System.nanoTime() - start) / 1e6;
        } finally {
            release.setResult(true);
        }
    }

    private static long roundTripNanos(Socket socket) throws IOException {
        long start = System.nanoTime();
        socket.getOutputStream().write(1);
        if (socket.getInputStream().read() != 1) {
            throw new IOException("The echo was wrong.");
        }
        return System.nanoTime() - start;
    }

    private static long usedHeap() {
        System.gc();
        return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
    }

    @SuppressWarnings("deprecation") // its successor is newer than Java 17
    private static long libraryCpuNanos() {
        return Thread.getAllStackTraces().keySet().stream()
                .filter(thread -> thread.getName().startsWith("triptych-"))
                .mapToLong(thread -> ManagementFactory.getThreadMXBean().getThreadCpuTime(thread.getId()))
                .sum();
    }
}
