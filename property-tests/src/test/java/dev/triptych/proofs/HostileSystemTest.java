package dev.triptych.proofs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import com.sun.jna.Function;
import com.sun.jna.Memory;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import dev.triptych.io.Engine;
import dev.triptych.io.EngineSettings;
import dev.triptych.tap.TapFile;
import dev.triptych.tap.TapListener;
import dev.triptych.tap.TapSocket;
import dev.triptych.tap.Task;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.SocketChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Faults of the whole process, each in a JVM of its own. */
@EnabledOnOs(OS.LINUX)
class HostileSystemTest {
    private static int libc(String name, Object... arguments) {
        return Function.getFunction("c", name).invokeInt(arguments);
    }

    private static String roundTrip() throws IOException {
        try (Loopback link = new Loopback()) {
            link.send((byte) 1);
            return link.engine.driverName() + " read "
                    + TapSocket.of(link.socket)
                            .readAsync(ByteBuffer.allocate(1))
                            .join();
        }
    }

    /** Makes the kernel answer io_uring_setup with EPERM for this thread and its children, as a default container does. */
    static final class RingDenied {
        public static void main(String[] args) throws IOException {
            long[] filter = {0x20L, 0x15L | 1L << 24 | 425L << 32, 0x06L | 0x50001L << 32, 0x06L | 0x7fff0000L << 32};
            try (Memory program = new Memory(16 + filter.length * 8L)) {
                program.write(16, filter, 0, filter.length);
                program.setLong(0, filter.length);
                program.setPointer(8, program.share(16));
                int noNewPrivileges = 38;
                int setSeccomp = 22;
                assertThat(libc("prctl", noNewPrivileges, 1L, 0L, 0L, 0L)
                                + libc("prctl", setSeccomp, 2L, program, 0L, 0L))
                        .isZero();
            }
            System.out.println(roundTrip());
            System.out.println(Engine.shared().driverReason());
            System.out.println(catchThrowable(() -> Engine.create(EngineSettings.DEFAULT.withDriver("uring"))));
        }
    }

    @Test
    void whereTheRingIsDeniedAutoRunsOnNioAndSaysWhy() throws IOException {
        List<String> output = ChildJvm.outputOf(RingDenied.class);

        assertThat(output).hasSize(3).startsWith("nio read 1");
        assertThat(output.get(1)).contains("io_uring_setup failed", "seccomp");
        assertThat(output.get(2)).contains("IllegalStateException", "'uring'", "io_uring_setup failed");
    }

    static final class NoJna {
        public static void main(String[] args) throws IOException {
            System.out.println(roundTrip());
            System.out.println(Engine.shared().driverReason());
        }
    }

    @Test
    void whereJnaCannotLoadAutoRunsOnNioAndSaysWhy() throws IOException {
        List<String> output = ChildJvm.outputOf(NoJna.class, "-Djna.nounpack=true", "-Djna.nosys=true");

        assertThat(output).hasSize(2).startsWith("nio read 1");
        assertThat(output.get(1)).contains("JNA cannot load");
    }

    private static void setSoftLimit(int resource, long value) {
        long[] limits = new long[2];
        libc("getrlimit", resource, limits);
        limits[0] = value < 0 ? limits[1] : value;
        assertThat(libc("setrlimit", resource, limits)).isZero();
    }

    static final class NoDescriptors {
        private static final int RLIMIT_NOFILE = 7;

        public static void main(String[] args) throws IOException {
            // Before packaging, the library is in folders, from which loading a class takes a descriptor.
            new ClassFileImporter()
                    .importPackages("dev.triptych.core", "dev.triptych.io", "dev.triptych.tap")
                    .forEach(type -> assertThat(type.reflect()).isNotNull());
            TapListener listener = TapListener.bind(Rig.ANY_PORT);
            try (SocketChannel client = SocketChannel.open(listener.localAddress())) {
                client.write(ByteBuffer.allocate(3));
                Task.delay(Duration.ofMillis(1)).join();
                setSoftLimit(RLIMIT_NOFILE, 3);
                long start = System.nanoTime();
                Throwable error = null;
                for (int i = 0; i < 3; i++) {
                    try {
                        listener.acceptAsync().join(IOException.class);
                    } catch (IOException e) {
                        error = e;
                    }
                }
                long millis = (System.nanoTime() - start) / 1_000_000;
                setSoftLimit(RLIMIT_NOFILE, -1);
                System.out.println(error + ", paced " + (millis >= 300));
                System.out.println(listener.acceptAsync()
                        .join()
                        .readAsync(ByteBuffer.allocate(8))
                        .join());
            }
        }
    }

    @ParameterizedTest
    @MethodSource("dev.triptych.proofs.Rig#drivers")
    void withNoDescriptorLeftAcceptFailsWithoutSpinningAndLaterGetsTheSameConnection(String driver) throws IOException {
        assertThat(ChildJvm.outputOf(NoDescriptors.class, "-Dtriptych.engine=" + driver))
                .containsExactly("java.net.SocketException: Too many open files, paced true", "3");
    }

    static final class NoRoom {
        private static final int RLIMIT_FSIZE = 1;

        public static void main(String[] args) throws IOException {
            Path path = Files.createTempFile("triptych", null);
            try (TapFile file = TapFile.open(path, StandardOpenOption.WRITE)) {
                ByteBuffer data = ByteBuffer.wrap(Rig.randomBytes(500_000));
                setSoftLimit(RLIMIT_FSIZE, 200_000);
                Throwable error = catchThrowable(file.writeAsync(data)::join);
                setSoftLimit(RLIMIT_FSIZE, -1);
                System.out.println(error + " after " + data.position());
                file.writeAsync(data).join();
                System.out.println(Arrays.equals(Files.readAllBytes(path), data.array()));
            } finally {
                Files.delete(path);
            }
        }
    }

    @ParameterizedTest
    @MethodSource("dev.triptych.proofs.Rig#drivers")
    void aWriteThatRunsOutOfRoomShowsHowFarItGotAndCanGoOn(String driver) throws IOException {
        assertThat(ChildJvm.outputOf(NoRoom.class, "-Dtriptych.engine=" + driver))
                .containsExactly("java.io.IOException: File too large after 200000", "true");
    }
}
