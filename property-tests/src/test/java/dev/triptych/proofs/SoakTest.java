package dev.triptych.proofs;

import static org.assertj.core.api.Assertions.assertThat;

import dev.triptych.io.Engine;
import dev.triptych.io.EngineSettings;
import dev.triptych.promises.Effort;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.ToLongFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;

/** The workload of {@link Conversation} for {@code -Dsoak=MINUTES}, on the driver that {@code triptych.engine} names. */
@EnabledIfSystemProperty(named = "soak", matches = "[0-9]+")
class SoakTest {
    private static final int SAMPLES = 20;
    private static final long MIB = 1 << 20;

    /**
     * What the process holds between two conversations. Resident memory takes in every native allocation. Under Wine, that
     * and the descriptors are those of Wine's server, which has one for each of this process's sockets.
     */
    private record Sample(long heap, long driverBytes, long resident, long descriptors, long threads) {
        static Sample of(Engine engine) throws IOException {
            System.gc();
            Path process = Path.of(Rig.WINE ? "Z:/proc/self" : "/proc/self");
            boolean known = Files.exists(process);
            return new Sample(
                    ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed(),
                    engine.statistics().nativeBytes(),
                    known
                            ? 4096
                                    * Long.parseLong(Files.readString(process.resolve("statm"))
                                            .split(" ", -1)[1])
                            : 0,
                    known
                            ? process.resolve("fd").toFile().list().length
                            : engine.statistics().nativeDescriptors(),
                    ManagementFactory.getThreadMXBean().getThreadCount());
        }
    }

    @Test
    @org.junit.jupiter.api.Timeout(value = 1, unit = TimeUnit.DAYS)
    void nothingIsLostAndNothingGrows() throws Exception {
        long interval = Duration.ofMinutes(Long.getLong("soak")).toNanos() / SAMPLES;
        List<Sample> samples = new ArrayList<>();
        Conversation.Totals totals = Conversation.Totals.NONE;
        try (Switchboard sockets = new Switchboard(EngineSettings.DEFAULT)) {
            for (long start = System.nanoTime(); samples.size() < SAMPLES; ) {
                totals = totals.plus(sockets.converse(Effort.SEED + totals.connections()));
                if (System.nanoTime() - start >= interval * (samples.size() + 1)) {
                    samples.add(Sample.of(sockets.engine));
                    System.out.println(
                            sockets.engine.driverName() + " " + totals + " " + samples.get(samples.size() - 1));
                }
            }
        }
        assertFlat(samples, "heap", Sample::heap, MIB);
        assertFlat(samples, "the driver's memory", Sample::driverBytes, 4096);
        assertFlat(samples, "resident memory", Sample::resident, 16 * MIB);
        assertFlat(samples, "descriptors", Sample::descriptors, 4);
        assertFlat(samples, "threads", Sample::threads, 4);
    }

    /** Spare threads come and go with the load, so this asks whether the floor has risen above the earlier peak. */
    private static void assertFlat(List<Sample> samples, String what, ToLongFunction<Sample> measure, long slack) {
        long early = samples.subList(0, SAMPLES / 2).stream()
                .mapToLong(measure)
                .max()
                .orElseThrow();
        long late = samples.subList(SAMPLES - 3, SAMPLES).stream()
                .mapToLong(measure)
                .min()
                .orElseThrow();
        assertThat(late).as(what).isLessThanOrEqualTo(early + slack);
    }
}
