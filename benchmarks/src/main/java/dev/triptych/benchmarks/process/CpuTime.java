package dev.triptych.benchmarks.process;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;

/** Each thread's time on a processor, in nanoseconds, as Linux counts it. The JDK rounds a process's to 10 ms. */
public record CpuTime(Map<Path, Long> byThread) {
    public static CpuTime of(Process process) throws IOException {
        Map<Path, Long> byThread = new HashMap<>();
        try (Stream<Path> threads = Files.list(Path.of("/proc", Long.toString(process.pid()), "task"))) {
            for (Path thread : threads.toList()) {
                try {
                    byThread.put(
                            thread,
                            Long.parseLong(Files.readString(thread.resolve("schedstat"))
                                    .split(" ", -1)[0]));
                } catch (IOException ended) {
                    byThread.remove(thread);
                }
            }
        }
        return new CpuTime(byThread);
    }

    public long nanosSince(CpuTime earlier) {
        return byThread.entrySet().stream()
                .mapToLong(thread -> thread.getValue() - earlier.byThread.getOrDefault(thread.getKey(), 0L))
                .sum();
    }
}
