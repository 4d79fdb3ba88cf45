package dev.triptych.proofs;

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
import dev.triptych.tap.TapDatagramSocket;
import dev.triptych.tap.TapFile;
import dev.triptych.tap.TapListener;
import dev.triptych.tap.TapPipe;
import dev.triptych.tap.TapPipeListener;
import dev.triptych.tap.TapSocket;
import dev.triptych.tap.TapStream;
import java.net.SocketAddress;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.concurrent.CompletableFuture;

record TapView() implements View {

    @Override
    public CompletableFuture<SocketHandle> connect(
            SocketAddress remote, SocketSettings settings, CancellationToken token) {
        return TapSocket.connectAsync(remote, settings, token)
                .map(TapSocket::handle)
                .toCompletableFuture();
    }

    @Override
    public CompletableFuture<SocketHandle> accept(ListenerHandle listener, CancellationToken token) {
        return TapListener.of(listener)
                .acceptAsync(token)
                .map(TapSocket::handle)
                .toCompletableFuture();
    }

    @Override
    public CompletableFuture<Void> shutdownOutput(SocketHandle socket) {
        return TapSocket.of(socket).shutdownOutputAsync().toCompletableFuture();
    }

    @Override
    public CompletableFuture<Integer> read(StreamHandle stream, ByteBuffer into, CancellationToken token) {
        return TapStream.of(stream).readAsync(into, token).toCompletableFuture();
    }

    @Override
    public CompletableFuture<Integer> readExactly(StreamHandle stream, ByteBuffer into, CancellationToken token) {
        return TapStream.of(stream).readExactlyAsync(into, token).toCompletableFuture();
    }

    @Override
    public CompletableFuture<Integer> write(StreamHandle stream, ByteBuffer from, CancellationToken token) {
        return TapStream.of(stream).writeAsync(from, token).toCompletableFuture();
    }

    @Override
    public CompletableFuture<Long> writeAll(StreamHandle stream, List<ByteBuffer> from) {
        return TapStream.of(stream).writeAllAsync(from).toCompletableFuture();
    }

    @Override
    public CompletableFuture<Integer> readAt(FileHandle file, ByteBuffer into, long position) {
        return TapFile.of(file).readAtAsync(into, position).toCompletableFuture();
    }

    @Override
    public CompletableFuture<Integer> writeAt(FileHandle file, ByteBuffer from, long position) {
        return TapFile.of(file).writeAtAsync(from, position).toCompletableFuture();
    }

    @Override
    public CompletableFuture<Void> flush(FileHandle file) {
        return TapFile.of(file).flushAsync().toCompletableFuture();
    }

    @Override
    public CompletableFuture<Datagram> receive(DatagramHandle socket, ByteBuffer into, CancellationToken token) {
        return TapDatagramSocket.of(socket).receiveAsync(into, token).toCompletableFuture();
    }

    @Override
    public CompletableFuture<Integer> send(DatagramHandle socket, ByteBuffer from, SocketAddress to) {
        return TapDatagramSocket.of(socket).sendAsync(from, to).toCompletableFuture();
    }

    @Override
    public CompletableFuture<PipeHandle> connectPipe(String name, PipeSettings settings) {
        return TapPipe.connectAsync(name, settings).map(TapPipe::handle).toCompletableFuture();
    }

    @Override
    public CompletableFuture<PipeHandle> acceptPipe(PipeListenerHandle listener, CancellationToken token) {
        return TapPipeListener.of(listener)
                .acceptAsync(token)
                .map(TapPipe::handle)
                .toCompletableFuture();
    }
}
