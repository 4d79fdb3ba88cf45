package dev.triptych.tour;

import static dev.triptych.tap.Async.await;

import dev.triptych.io.ListenerHandle;
import dev.triptych.io.SocketHandle;
import dev.triptych.io.SocketSettings;
import dev.triptych.tap.AsyncVoid;
import dev.triptych.tap.Task;
import dev.triptych.tour.patterns.Transport;
import java.io.IOException;
import java.net.BindException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.StandardSocketOptions;
import java.nio.ByteBuffer;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentLinkedQueue;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(name = "echo", description = "Serve echo on loopback until stopped. The first line of output is the port.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields
final class EchoCommand implements Callable<Integer> {
    @Spec
    CommandSpec spec;

    @Option(
            names = "--port",
            paramLabel = "N",
            converter = Numbers.Port.class,
            description = "0, the default, picks a free one.")
    int port;

    @Mixin
    PatternOption chosen;

    @Option(
            names = "--buffer",
            paramLabel = "BYTES",
            converter = Numbers.BufferSize.class,
            description = "The buffer of each connection, up to 16 MiB (default: ${DEFAULT-VALUE}).")
    int buffer = 8 * 1024;

    /** Direct buffers spare each byte two copies. Only a collection frees one, so they are reused. */
    private final Queue<ByteBuffer> spareBuffers = new ConcurrentLinkedQueue<>();

    @Override
    public Integer call() throws IOException {
        try (ListenerHandle listener = bind()) {
            spec.commandLine().getOut().println(((InetSocketAddress) listener.localAddress()).getPort());
            acceptAll(chosen.pattern.transport(), listener).join();
        }
        return 0;
    }

    private ListenerHandle bind() throws IOException {
        SocketSettings settings = SocketSettings.DEFAULT.withOption(StandardSocketOptions.TCP_NODELAY, true);
        try {
            return ListenerHandle.bind(new InetSocketAddress(InetAddress.getLoopbackAddress(), port), settings);
        } catch (BindException e) {
            throw new IOException("cannot listen: " + e.getMessage() + ". Pick another port, or 0 for any.", e);
        }
    }

    private Task<?> acceptAll(Transport transport, ListenerHandle listener) {
        while (listener.isOpen()) {
            try {
                serve(transport, await(transport.accept(listener), IOException.class));
            } catch (IOException e) {
                // Out of descriptors, say. That passes, and the engine paces the next try.
                Tour.complain(spec.commandLine(), "cannot accept for now: " + e.getMessage());
            }
        }
        return Task.completedTask();
    }

    @AsyncVoid
    private void serve(Transport transport, SocketHandle socket) {
        try (socket) {
            await(Task.yield()); // so that a client who never stops sending cannot keep the accept loop
            ByteBuffer bytes =
                    Objects.requireNonNullElseGet(spareBuffers.poll(), () -> ByteBuffer.allocateDirect(buffer));
            await(transport.pump(socket, socket, bytes).recover(IOException.class, clientWentAway -> 0L));
            spareBuffers.add(bytes.clear());
        }
    }
}
