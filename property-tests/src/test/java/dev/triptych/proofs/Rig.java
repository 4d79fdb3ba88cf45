package dev.triptych.proofs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import dev.triptych.core.ErrorHandler;
import dev.triptych.core.Scope;
import dev.triptych.io.Engine;
import dev.triptych.io.EngineSettings;
import dev.triptych.io.EngineStatistics;
import dev.triptych.io.SocketSettings;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.ByteBuffer;
import java.nio.channels.SocketChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.provider.Arguments;

/** An engine with one I/O loop. Closing it checks that no operation, descriptor, native buffer, thread or error is left. */
class Rig implements AutoCloseable {
    static final InetSocketAddress ANY_PORT = new InetSocketAddress(InetAddress.getLoopbackAddress(), 0);
    static final boolean WINDOWS = OS.WINDOWS.isCurrentOs();
    static final boolean WINE = WINDOWS && new File("Z:/proc/self").exists();

    private static final Path DESCRIPTORS = Path.of("/proc/self/fd");

    static {
        try {
            SocketChannel.open().close(); // the JDK opens a socket of its own at first use, and keeps it
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private final List<String> descriptorsBefore = descriptors();
    private final List<Throwable> strayErrors = new CopyOnWriteArrayList<>();
    private final Scope errorHandler = ErrorHandler.install(strayErrors::add);
    final Engine engine;
    final SocketSettings settings;

    Rig(String driver) {
        this(EngineSettings.DEFAULT.withDriver(driver).withIoThreads(1));
    }

    Rig(EngineSettings engineSettings) {
        engine = Engine.create(engineSettings);
        settings = SocketSettings.DEFAULT.withEngine(engine);
    }

    /** Those that run here. For Wine, see {@link #assumeNioWorks}. */
    static List<String> drivers() {
        try (Engine best = Engine.create(EngineSettings.DEFAULT.withDriver("auto"))) {
            return Stream.of(best.driverName(), WINE ? best.driverName() : "nio")
                    .distinct()
                    .toList();
        }
    }

    /** Under Wine 8, closing a Selector corrupts the process's heap now and then, with the JDK alone. */
    static void assumeNioWorks() {
        assumeFalse(WINE, "Wine cannot close a Selector safely");
    }

    static Stream<Arguments> driversAndViews() {
        return drivers().stream().flatMap(driver -> View.all().stream().map(view -> Arguments.of(driver, view)));
    }

    static byte[] randomBytes(int count) {
        byte[] bytes = new byte[count];
        new SplittableRandom(count).nextBytes(bytes);
        return bytes;
    }

    static ByteBuffer text(String text) {
        return StandardCharsets.UTF_8.encode(text);
    }

    /** What has been read into a buffer. */
    static String textOf(ByteBuffer filled) {
        return StandardCharsets.UTF_8.decode(filled.duplicate().flip()).toString();
    }

    void closePeers() throws IOException {}

    @Override
    public final void close() throws IOException {
        engine.close();
        closePeers();
        errorHandler.close();
        assertThat(strayErrors).isEmpty();
        await().pollInterval(Duration.ofMillis(1)).untilAsserted(() -> {
            assertThat(engine.statistics())
                    .usingRecursiveComparison()
                    .ignoringFields("availableThreads")
                    .isEqualTo(new EngineStatistics(0, 0, 0, 0, 0, 0, 0));
            assertThat(descriptors())
                    .filteredOn(target -> !descriptorsBefore.contains(target))
                    .isEmpty();
        });
    }

    /** The sockets, rings, selectors and temporary files that Linux says this process has open. */
    private static List<String> descriptors() {
        List<String> targets = new ArrayList<>();
        for (String fd : OS.LINUX.isCurrentOs() ? DESCRIPTORS.toFile().list() : new String[0]) {
            try {
                targets.add(fd + " " + Files.readSymbolicLink(DESCRIPTORS.resolve(fd)));
            } catch (IOException closedMeanwhile) {
                targets.add(fd + " closed");
            }
        }
        return targets.stream()
                .filter(target -> target.matches("[0-9]+ (socket:|anon_inode:|.*/junit-?[0-9]).*"))
                .toList();
    }
}
