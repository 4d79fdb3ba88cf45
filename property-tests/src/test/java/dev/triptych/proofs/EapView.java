package dev.triptych.proofs;

import dev.triptych.core.CancellationToken;
import dev.triptych.eap.AsyncComponent;
import dev.triptych.eap.EapConnector;
import dev.triptych.eap.EapDatagramSocket;
import dev.triptych.eap.EapFile;
import dev.triptych.eap.EapListener;
import dev.triptych.eap.EapPipe;
import dev.triptych.eap.EapPipeConnector;
import dev.triptych.eap.EapPipeListener;
import dev.triptych.eap.EapSocket;
import dev.triptych.eap.EapStream;
import dev.triptych.eap.Event;
import dev.triptych.eap.ResultEventArgs;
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
import java.util.function.Function;

record EapView() implements View {
    private static <C extends AsyncComponent, T> CompletableFuture<T> call(
            C component, Function<C, Event<ResultEventArgs<T>>> event, Consumer<C> start, CancellationToken token) {
        CompletableFuture<T> outcome = new CompletableFuture<>();
        event.apply(component)
                .add(args -> View.report(outcome, () -> {
                    if (args.isCancelled()) {
                        throw args.cancellation();
                    }
                    if (args.error() != null) {
                        throw (Exception) args.error();
                    }
                    return args.result();
                }));
        start.accept(component);
        token.register(component::cancelAsync);
        return outcome;
    }

    @Override
    public CompletableFuture<SocketHandle> connect(
            SocketAddress remote, SocketSettings settings, CancellationToken token) {
        return call(
                        new EapConnector(settings),
                        EapConnector::connectCompleted,
                        view -> view.connectAsync(remote),
                        token)
                .thenApply(EapSocket::handle);
    }

    @Override
    public CompletableFuture<SocketHandle> accept(ListenerHandle listener, CancellationToken token) {
        return call(EapListener.of(listener), EapListener::acceptCompleted, view -> view.acceptAsync(), token)
                .thenApply(EapSocket::handle);
    }

    @Override
    public CompletableFuture<Void> shutdownOutput(SocketHandle socket) {
        return call(
                EapSocket.of(socket),
                EapSocket::shutdownOutputCompleted,
                view -> view.shutdownOutputAsync(),
                CancellationToken.NONE);
    }

    @Override
    public CompletableFuture<Integer> read(StreamHandle stream, ByteBuffer into, CancellationToken token) {
        return call(EapStream.of(stream), EapStream::readCompleted, view -> view.readAsync(into), token);
    }

    @Override
    public CompletableFuture<Integer> readExactly(StreamHandle stream, ByteBuffer into, CancellationToken token) {
        return call(EapStream.of(stream), EapStream::readCompleted, view -> view.readExactlyAsync(into), token);
    }

    @Override
    public CompletableFuture<Integer> write(StreamHandle stream, ByteBuffer from, CancellationToken token) {
        return call(EapStream.of(stream), EapStream::writeCompleted, view -> view.writeAsync(from), token);
    }

    @Override
    public CompletableFuture<Long> writeAll(StreamHandle stream, List<ByteBuffer> from) {
        return call(
                EapStream.of(stream),
                EapStream::writeAllCompleted,
                view -> view.writeAllAsync(from),
                CancellationToken.NONE);
    }

    @Override
    public CompletableFuture<Integer> readAt(FileHandle file, ByteBuffer into, long position) {
        return call(
                EapFile.of(file),
                EapFile::readCompleted,
                view -> view.readAtAsync(into, position),
                CancellationToken.NONE);
    }

    @Override
    public CompletableFuture<Integer> writeAt(FileHandle file, ByteBuffer from, long position) {
        return call(
                EapFile.of(file),
                EapFile::writeCompleted,
                view -> view.writeAtAsync(from, position),
                CancellationToken.NONE);
    }

    @Override
    public CompletableFuture<Void> flush(FileHandle file) {
        return call(EapFile.of(file), EapFile::flushCompleted, view -> view.flushAsync(), CancellationToken.NONE);
    }

    @Override
    public CompletableFuture<Datagram> receive(DatagramHandle socket, ByteBuffer into, CancellationToken token) {
        return call(
                EapDatagramSocket.of(socket),
                EapDatagramSocket::receiveCompleted,
                view -> view.receiveAsync(into),
                token);
    }

    @Override
    public CompletableFuture<Integer> send(DatagramHandle socket, ByteBuffer from, SocketAddress to) {
        return call(
                EapDatagramSocket.of(socket),
                EapDatagramSocket::sendCompleted,
                view -> view.sendAsync(from, to),
                CancellationToken.NONE);
    }

    @Override
    public CompletableFuture<PipeHandle> connectPipe(String name, PipeSettings settings) {
        return call(
                        new EapPipeConnector(settings),
                        EapPipeConnector::connectCompleted,
                        view -> view.connectAsync(name),
                        CancellationToken.NONE)
                .thenApply(EapPipe::handle);
    }

    @Override
    public CompletableFuture<PipeHandle> acceptPipe(PipeListenerHandle listener, CancellationToken token) {
        return call(EapPipeListener.of(listener), EapPipeListener::acceptCompleted, view -> view.acceptAsync(), token)
                .thenApply(EapPipe::handle);
    }
}
