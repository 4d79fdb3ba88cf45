package dev.triptych.benchmarks.io;

import dev.triptych.io.Datagram;
import dev.triptych.io.DatagramHandle;
import dev.triptych.io.FileHandle;
import dev.triptych.io.ListenerHandle;
import dev.triptych.io.Operation;
import dev.triptych.io.PipeHandle;
import dev.triptych.io.PipeListenerHandle;
import dev.triptych.io.PipeSettings;
import dev.triptych.io.SocketHandle;
import dev.triptych.tap.TapOperations;
import java.io.IOException;
import java.net.StandardSocketOptions;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.Supplier;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;

/** The other handles. Each figure is for a pair of operations, or for one write of a file. */
@State(Scope.Thread)
@OperationsPerInvocation(Transports.TIMES)
public class Transports {
    static final int TIMES = 500;

    @Param({"connect and accept", "UDP send and receive", "pipe write and read", "file write"})
    public String work = "";

    private final ByteBuffer message = ByteBuffer.allocate(64);
    private boolean second;

    @Benchmark
    public void triptych(Ours ours) throws IOException {
        switch (work) {
            case "connect and accept" -> connections(ours);
            case "UDP send and receive" -> datagrams(ours);
            case "pipe write and read" -> pipe(ours);
            default -> file(ours);
        }
    }

    /** The accepted end resets the connection, so that no port is left waiting. */
    private void connections(Ours ours) throws IOException {
        try (ListenerHandle listener = ListenerHandle.bind(Ours.ANY_PORT, ours.settings)) {
            Deque<SocketHandle> clients = new ArrayDeque<>();
            byTurns(
                    ours,
                    () -> SocketHandle.connect(listener.localAddress(), ours.settings)
                            .map(clients::add),
                    () -> listener.accept().map(accepted -> {
                        accepted.setOption(StandardSocketOptions.SO_LINGER, 0);
                        accepted.close();
                        clients.remove().close();
                        return true;
                    }));
        }
    }

    private void datagrams(Ours ours) throws IOException {
        try (DatagramHandle socket = DatagramHandle.bind(Ours.ANY_PORT, ours.settings)) {
            byTurns(
                    ours,
                    () -> socket.send(message.clear(), socket.localAddress()),
                    () -> socket.receive(message.clear()).map(Datagram::length));
        }
    }

    private void pipe(Ours ours) throws IOException {
        String name = "triptych-" + ProcessHandle.current().pid();
        PipeSettings settings = PipeSettings.DEFAULT.withEngine(ours.engine);
        try (PipeListenerHandle listener = PipeListenerHandle.bind(name, settings);
                PipeHandle client =
                        TapOperations.start(PipeHandle.connect(name, settings)).join();
                PipeHandle server = TapOperations.start(listener.accept()).join()) {
            byTurns(ours, () -> client.write(message.clear()), () -> server.readExactly(message.clear()));
        }
    }

    private void file(Ours ours) throws IOException {
        Path path = Files.createTempFile("triptych", ".bin");
        ByteBuffer block = ByteBuffer.allocate(4096);
        try (FileHandle file = FileHandle.open(ours.engine, path, StandardOpenOption.WRITE)) {
            ours.repeat(TIMES, () -> file.write(block.clear()));
        } finally {
            Files.delete(path);
        }
    }

    private <T> void byTurns(Ours ours, Supplier<Operation<T>> first, Supplier<Operation<T>> then) {
        ours.repeat(2 * TIMES, () -> {
            second = !second;
            return (second ? first : then).get();
        });
    }
}
