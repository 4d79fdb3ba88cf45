package dev.triptych.proofs;

import dev.triptych.apm.ApmDatagramSocket;
import dev.triptych.apm.ApmFile;
import dev.triptych.apm.ApmListener;
import dev.triptych.apm.ApmPipe;
import dev.triptych.apm.ApmPipeListener;
import dev.triptych.apm.ApmSocket;
import dev.triptych.apm.ApmStream;
import dev.triptych.apm.AsyncCallback;
import dev.triptych.apm.EndMethod;
import dev.triptych.apm.IAsyncResult;
import dev.triptych.core.CancellationToken;
import dev.triptych.core.ThrowingConsumer;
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
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;

record ApmView() implements View {
    private static <T> CompletableFuture<T> call(Consumer<AsyncCallback> begin, EndMethod<T> end) {
        CompletableFuture<T> outcome = new CompletableFuture<>();
        begin.accept(result -> View.report(outcome, () -> end.end(result)));
        return outcome;
    }

    private static EndMethod<Void> nothingFrom(ThrowingConsumer<IAsyncResult> end) {
        return result -> {
            end.accept(result);
            return null;
        };
    }

    @Override
    public CompletableFuture<SocketHandle> connect(
            SocketAddress remote, SocketSettings settings, CancellationToken token) {
        return call(callback -> ApmSocket.beginConnect(remote, settings, callback, null, token), ApmSocket::endConnect)
                .thenApply(ApmSocket::handle);
    }

    @Override
    public CompletableFuture<SocketHandle> accept(ListenerHandle listener, CancellationToken token) {
        return call(
                        callback -> ApmListener.of(listener).beginAccept(callback, null, token),
                        ApmListener.of(listener)::endAccept)
                .thenApply(ApmSocket::handle);
    }

    @Override
    public CompletableFuture<Void> shutdownOutput(SocketHandle socket) {
        return call(
                callback -> ApmSocket.of(socket).beginShutdownOutput(callback, null),
                nothingFrom(ApmSocket.of(socket)::endShutdownOutput));
    }

    @Override
    public CompletableFuture<Integer> read(StreamHandle stream, ByteBuffer into, CancellationToken token) {
        return call(
                callback -> ApmStream.of(stream).beginRead(into, callback, null, token), ApmStream.of(stream)::endRead);
    }

    @Override
    public CompletableFuture<Integer> readExactly(StreamHandle stream, ByteBuffer into, CancellationToken token) {
        return call(
                callback -> ApmStream.of(stream).beginReadExactly(into, callback, null, token),
                ApmStream.of(stream)::endReadExactly);
    }

    @Override
    public CompletableFuture<Integer> write(StreamHandle stream, ByteBuffer from, CancellationToken token) {
        return call(
                callback -> ApmStream.of(stream).beginWrite(from, callback, null, token),
                ApmStream.of(stream)::endWrite);
    }

    @Override
    public CompletableFuture<Long> writeAll(StreamHandle stream, List<ByteBuffer> from) {
        return call(
                callback -> ApmStream.of(stream).beginWriteAll(from, callback, null),
                ApmStream.of(stream)::endWriteAll);
    }

    @Override
    public CompletableFuture<Integer> readAt(FileHandle file, ByteBuffer into, long position) {
        return call(
                callback -> ApmFile.of(file).beginReadAt(into, position, callback, null), ApmFile.of(file)::endReadAt);
    }

    @Override
    public CompletableFuture<Integer> writeAt(FileHandle file, ByteBuffer from, long position) {
        return call(
                callback -> ApmFile.of(file).beginWriteAt(from, position, callback, null),
                ApmFile.of(file)::endWriteAt);
    }

    @Override
    public CompletableFuture<Void> flush(FileHandle file) {
        return call(callback -> ApmFile.of(file).beginFlush(callback, null), nothingFrom(ApmFile.of(file)::endFlush));
    }

    @Override
    public CompletableFuture<Datagram> receive(DatagramHandle socket, ByteBuffer into, CancellationToken token) {
        return call(
                callback -> ApmDatagramSocket.of(socket).beginReceive(into, callback, null, token),
                ApmDatagramSocket.of(socket)::endReceive);
    }

    @Override
    public CompletableFuture<Integer> send(DatagramHandle socket, ByteBuffer from, SocketAddress to) {
        return call(
                callback -> ApmDatagramSocket.of(socket).beginSend(from, to, callback, null),
                ApmDatagramSocket.of(socket)::endSend);
    }

    @Override
    public CompletableFuture<PipeHandle> connectPipe(String name, PipeSettings settings) {
        return call(callback -> ApmPipe.beginConnect(name, settings, callback, null), ApmPipe::endConnect)
                .thenApply(ApmPipe::handle);
    }

    @Override
    public CompletableFuture<PipeHandle> acceptPipe(PipeListenerHandle listener, CancellationToken token) {
        return call(
                        callback -> ApmPipeListener.of(listener).beginAccept(callback, null, token),
                        ApmPipeListener.of(listener)::endAccept)
                .thenApply(ApmPipe::handle);
    }
}
