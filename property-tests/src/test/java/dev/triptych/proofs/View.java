package dev.triptych.proofs;

import static org.assertj.core.api.Assertions.assertThat;

import dev.triptych.core.CancellationToken;
import dev.triptych.io.Datagram;
import dev.triptych.io.DatagramHandle;
import dev.triptych.io.FileHandle;
import dev.triptych.io.ListenerHandle;
import dev.triptych.io.PipeHandle;
import dev.triptych.io.PipeListenerHandle;
import dev.triptych.io.PipeSettings;
import dev.triptych.io.SocketHandle;
import dev.triptych.io.SocketSettings;
import dev.triptych.io.StreamHandle;
import java.net.SocketAddress;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;

/** One pattern's methods behind a common face, so that one contract covers all three. It uses no adapter. */
interface View {
    static List<View> all() {
        return List.of(new ApmView(), new EapView(), new TapView());
    }

    CompletableFuture<SocketHandle> connect(SocketAddress remote, SocketSettings settings, CancellationToken token);

    CompletableFuture<SocketHandle> accept(ListenerHandle listener, CancellationToken token);

    CompletableFuture<Void> shutdownOutput(SocketHandle socket);

    CompletableFuture<Integer> read(StreamHandle stream, ByteBuffer into, CancellationToken token);

    CompletableFuture<Integer> readExactly(StreamHandle stream, ByteBuffer into, CancellationToken token);

    CompletableFuture<Integer> write(StreamHandle stream, ByteBuffer from, CancellationToken token);

    CompletableFuture<Long> writeAll(StreamHandle stream, List<ByteBuffer> from);

    CompletableFuture<Integer> readAt(FileHandle file, ByteBuffer into, long position);

    CompletableFuture<Integer> writeAt(FileHandle file, ByteBuffer from, long position);

    CompletableFuture<Void> flush(FileHandle file);

    CompletableFuture<Datagram> receive(DatagramHandle socket, ByteBuffer into, CancellationToken token);

    CompletableFuture<Integer> send(DatagramHandle socket, ByteBuffer from, SocketAddress to);

    CompletableFuture<PipeHandle> connectPipe(String name, PipeSettings settings);

    CompletableFuture<PipeHandle> acceptPipe(PipeListenerHandle listener, CancellationToken token);

    default CompletableFuture<Integer> read(StreamHandle stream, ByteBuffer into) {
        return read(stream, into, CancellationToken.NONE);
    }

    default CompletableFuture<Integer> write(StreamHandle stream, ByteBuffer from) {
        return write(stream, from, CancellationToken.NONE);
    }

    /** The original exception, or null after a success. */
    static Throwable failureOf(CompletableFuture<?> outcome) {
        Throwable error = outcome.handle((value, thrown) -> thrown).join();
        return error instanceof CompletionException ? error.getCause() : error;
    }

    /** A second callback throws into the error handler, which {@link Rig} checks. */
    static <T> void report(CompletableFuture<T> outcome, Callable<T> end) {
        boolean first;
        try {
            first = outcome.complete(end.call());
        } catch (Exception e) {
            first = outcome.completeExceptionally(e);
        }
        assertThat(first).as("the first callback").isTrue();
    }
}
