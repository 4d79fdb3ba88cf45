package dev.triptych.proofs;

import static org.assertj.core.api.Assertions.assertThat;

import dev.triptych.apm.ApmListener;
import dev.triptych.apm.ApmSocket;
import dev.triptych.apm.AsyncCallback;
import dev.triptych.apm.EndMethod;
import dev.triptych.core.CancellationToken;
import dev.triptych.eap.AsyncComponent;
import dev.triptych.eap.EapConnector;
import dev.triptych.eap.EapListener;
import dev.triptych.eap.EapSocket;
import dev.triptych.eap.Event;
import dev.triptych.eap.ResultEventArgs;
import dev.triptych.io.ListenerHandle;
import dev.triptych.io.SocketHandle;
import dev.triptych.io.SocketSettings;
import dev.triptych.tap.TapListener;
import dev.triptych.tap.TapSocket;
import java.net.SocketAddress;
import java.nio.ByteBuffer;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.Consumer;

/** One pattern's socket methods behind a common face, so that one contract covers all three. It uses no adapter. */
enum View {
    APM {
        private <T> CompletableFuture<T> call(Consumer<AsyncCallback> begin, EndMethod<T> end) {
            CompletableFuture<T> outcome = new CompletableFuture<>();
            begin.accept(result -> report(outcome, () -> end.end(result)));
            return outcome;
        }

        @Override
        CompletableFuture<SocketHandle> connect(
                SocketAddress remote, SocketSettings settings, CancellationToken token) {
            return call(
                    callback -> ApmSocket.beginConnect(remote, settings, callback, null, token),
                    r -> ApmSocket.endConnect(r).handle());
        }

        @Override
        CompletableFuture<SocketHandle> accept(ListenerHandle handle, CancellationToken token) {
            ApmListener listener = ApmListener.of(handle);
            return call(
                    callback -> listener.beginAccept(callback, null, token),
                    r -> listener.endAccept(r).handle());
        }

        @Override
        CompletableFuture<Integer> read(SocketHandle socket, ByteBuffer into, CancellationToken token) {
            return call(
                    callback -> ApmSocket.of(socket).beginRead(into, callback, null, token),
                    ApmSocket.of(socket)::endRead);
        }

        @Override
        CompletableFuture<Integer> write(SocketHandle socket, ByteBuffer from, CancellationToken token) {
            return call(
                    callback -> ApmSocket.of(socket).beginWrite(from, callback, null, token),
                    ApmSocket.of(socket)::endWrite);
        }

        @Override
        CompletableFuture<Void> shutdownOutput(SocketHandle handle) {
            ApmSocket socket = ApmSocket.of(handle);
            return call(callback -> socket.beginShutdownOutput(callback, null), r -> {
                socket.endShutdownOutput(r);
                return null;
            });
        }
    },
    EAP {
        private <T> CompletableFuture<T> call(
                AsyncComponent component, Event<ResultEventArgs<T>> event, Runnable start, CancellationToken token) {
            CompletableFuture<T> outcome = new CompletableFuture<>();
            event.add(args -> report(outcome, () -> {
                if (args.isCancelled()) {
                    throw args.cancellation();
                }
                if (args.error() != null) {
                    throw (Exception) args.error();
                }
                return args.result();
            }));
            start.run();
            token.register(component::cancelAsync);
            return outcome;
        }

        @Override
        CompletableFuture<SocketHandle> connect(
                SocketAddress remote, SocketSettings settings, CancellationToken token) {
            EapConnector connector = new EapConnector(settings);
            return call(connector, connector.connectCompleted(), () -> connector.connectAsync(remote), token)
                    .thenApply(EapSocket::handle);
        }

        @Override
        CompletableFuture<SocketHandle> accept(ListenerHandle handle, CancellationToken token) {
            EapListener listener = EapListener.of(handle);
            return call(listener, listener.acceptCompleted(), listener::acceptAsync, token)
                    .thenApply(EapSocket::handle);
        }

        @Override
        CompletableFuture<Integer> read(SocketHandle handle, ByteBuffer into, CancellationToken token) {
            EapSocket socket = EapSocket.of(handle);
            return call(socket, socket.readCompleted(), () -> socket.readAsync(into), token);
        }

        @Override
        CompletableFuture<Integer> write(SocketHandle handle, ByteBuffer from, CancellationToken token) {
            EapSocket socket = EapSocket.of(handle);
            return call(socket, socket.writeCompleted(), () -> socket.writeAsync(from), token);
        }

        @Override
        CompletableFuture<Void> shutdownOutput(SocketHandle handle) {
            EapSocket socket = EapSocket.of(handle);
            return call(socket, socket.shutdownOutputCompleted(), socket::shutdownOutputAsync, CancellationToken.NONE);
        }
    },
    TAP {
        @Override
        CompletableFuture<SocketHandle> connect(
                SocketAddress remote, SocketSettings settings, CancellationToken token) {
            return TapSocket.connectAsync(remote, settings, token)
                    .map(TapSocket::handle)
                    .toCompletableFuture();
        }

        @Override
        CompletableFuture<SocketHandle> accept(ListenerHandle listener, CancellationToken token) {
            return TapListener.of(listener)
                    .acceptAsync(token)
                    .map(TapSocket::handle)
                    .toCompletableFuture();
        }

        @Override
        CompletableFuture<Integer> read(SocketHandle socket, ByteBuffer into, CancellationToken token) {
            return TapSocket.of(socket).readAsync(into, token).toCompletableFuture();
        }

        @Override
        CompletableFuture<Integer> write(SocketHandle socket, ByteBuffer from, CancellationToken token) {
            return TapSocket.of(socket).writeAsync(from, token).toCompletableFuture();
        }

        @Override
        CompletableFuture<Void> shutdownOutput(SocketHandle socket) {
            return TapSocket.of(socket).shutdownOutputAsync().toCompletableFuture();
        }
    };

    abstract CompletableFuture<SocketHandle> connect(
            SocketAddress remote, SocketSettings settings, CancellationToken token);

    abstract CompletableFuture<SocketHandle> accept(ListenerHandle listener, CancellationToken token);

    abstract CompletableFuture<Integer> read(SocketHandle socket, ByteBuffer into, CancellationToken token);

    abstract CompletableFuture<Integer> write(SocketHandle socket, ByteBuffer from, CancellationToken token);

    abstract CompletableFuture<Void> shutdownOutput(SocketHandle socket);

    CompletableFuture<Integer> read(SocketHandle socket, ByteBuffer into) {
        return read(socket, into, CancellationToken.NONE);
    }

    CompletableFuture<Integer> write(SocketHandle socket, ByteBuffer from) {
        return write(socket, from, CancellationToken.NONE);
    }

    /** The original exception, or null after a success. */
    static Throwable failureOf(CompletableFuture<?> outcome) {
        Throwable error = outcome.handle((value, thrown) -> thrown).join();
        return error instanceof CompletionException ? error.getCause() : error;
    }

    /** A second callback throws into the error handler, which {@link Loopback} checks. */
    private static <T> void report(CompletableFuture<T> outcome, Callable<T> end) {
        boolean first;
        try {
            first = outcome.complete(end.call());
        } catch (Exception e) {
            first = outcome.completeExceptionally(e);
        }
        assertThat(first).as("the first callback").isTrue();
    }
}
