package dev.triptych.recipes;

import static org.assertj.core.api.Assertions.assertThat;

import dev.triptych.core.CancellationToken;
import dev.triptych.tap.Task;
import io.grpc.CallOptions;
import io.grpc.ManagedChannel;
import io.grpc.MethodDescriptor;
import io.grpc.Server;
import io.grpc.ServerServiceDefinition;
import io.grpc.Status;
import io.grpc.inprocess.InProcessChannelBuilder;
import io.grpc.inprocess.InProcessServerBuilder;
import io.grpc.stub.ServerCallStreamObserver;
import io.grpc.stub.ServerCalls;
import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ProtocolException;
import java.net.Proxy;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.SocketException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.ByteBuffer;
import java.nio.channels.AsynchronousCloseException;
import java.nio.channels.AsynchronousServerSocketChannel;
import java.nio.channels.AsynchronousSocketChannel;
import java.nio.channels.SocketChannel;
import java.nio.charset.StandardCharsets;
import java.util.Scanner;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import okhttp3.OkHttpClient;
import okhttp3.Request;
import okhttp3.Response;
import org.junit.jupiter.api.Nested;

class NetworkRecipesTest {
    private static final InetAddress LOOPBACK = InetAddress.getLoopbackAddress();

    /** The test is the server, on loopback. */
    abstract static class OverHttp extends RecipeContract {
        private Socket connection;
        private BufferedReader request;

        abstract Task<?> get(String url, CancellationToken token);

        @Override
        Task<?> start(CancellationToken token) throws IOException {
            ServerSocket server = closing(new ServerSocket(0, 1, LOOPBACK));
            Task<?> task = get("http://127.0.0.1:" + server.getLocalPort() + "/", token);
            connection = closing(server.accept());
            request = new BufferedReader(new InputStreamReader(connection.getInputStream(), StandardCharsets.UTF_8));
            assertThat(request.lines().takeWhile(line -> !line.isEmpty())).startsWith("GET / HTTP/1.1");
            return task;
        }

        private void reply(String text) throws IOException {
            connection.getOutputStream().write(text.getBytes(StandardCharsets.UTF_8));
        }

        @Override
        void succeed() throws IOException {
            reply("HTTP/1.1 200 OK\r\nContent-Length: 2\r\nConnection: close\r\n\r\nhi");
        }

        @Override
        void fail() throws IOException {
            reply("nonsense\r\n\r\n");
        }

        @Override
        void assertFailure(Throwable thrown) {
            assertThat(thrown).isInstanceOf(ProtocolException.class);
        }

        @Override
        Callable<Boolean> sawCancel() {
            return () -> {
                try {
                    return request.read() < 0;
                } catch (SocketException reset) {
                    return true;
                }
            };
        }

        @Override
        void assertLateValueWasDealtWith() throws Exception {
            assertThat(sawCancel().call()).as("the connection is closed").isTrue();
        }
    }

    @Nested
    class JdkHttpClient extends OverHttp {
        @Override
        Task<?> get(String url, CancellationToken token) {
            HttpClient client = HttpClient.newBuilder()
                    .proxy(HttpClient.Builder.NO_PROXY)
                    .version(HttpClient.Version.HTTP_1_1)
                    .build();
            return Recipes.jdkHttp(
                    client, HttpRequest.newBuilder(URI.create(url)).build(), token);
        }

        @Override
        void assertValue(Object value) {
            assertThat(((HttpResponse<?>) value).body()).isEqualTo("hi");
        }
    }

    @Nested
    class OkHttp extends OverHttp {
        @Override
        Task<?> get(String url, CancellationToken token) {
            OkHttpClient client =
                    new OkHttpClient.Builder().proxy(Proxy.NO_PROXY).build();
            closing(client.dispatcher().executorService()::shutdown);
            return Recipes.okHttp(client.newCall(new Request.Builder().url(url).build()), token);
        }

        @Override
        void assertValue(Object value) throws IOException {
            assertThat(closing((Response) value).body().string()).isEqualTo("hi");
        }
    }

    @Nested
    class NioChannel extends RecipeContract {
        private AsynchronousServerSocketChannel listener;
        private SocketChannel client;

        @Override
        Task<?> start(CancellationToken token) throws IOException {
            listener = closing(AsynchronousServerSocketChannel.open().bind(new InetSocketAddress(LOOPBACK, 0)));
            return Recipes.nio(listener, token);
        }

        @Override
        void succeed() throws IOException {
            client = closing(SocketChannel.open(listener.getLocalAddress()));
        }

        @Override
        void fail() throws IOException {
            listener.close();
        }

        @Override
        Callable<Boolean> sawCancel() {
            return null;
        }

        @Override
        void assertValue(Object value) {
            assertThat(closing((AsynchronousSocketChannel) value).isOpen()).isTrue();
        }

        @Override
        void assertFailure(Throwable thrown) {
            assertThat(thrown).isInstanceOf(AsynchronousCloseException.class);
        }

        @Override
        void assertLateValueWasDealtWith() throws IOException {
            assertThat(client.read(ByteBuffer.allocate(1))).isEqualTo(-1);
        }
    }

    private static final class Text implements MethodDescriptor.Marshaller<String> {
        @Override
        public InputStream stream(String value) {
            return new ByteArrayInputStream(value.getBytes(StandardCharsets.UTF_8));
        }

        @Override
        public String parse(InputStream stream) {
            return new Scanner(stream, StandardCharsets.UTF_8).next();
        }
    }

    @Nested
    class Grpc extends RecipeContract {
        private final CompletableFuture<ServerCallStreamObserver<String>> served = new CompletableFuture<>();

        @Override
        Task<?> start(CancellationToken token) throws IOException {
            var method = MethodDescriptor.newBuilder(new Text(), new Text())
                    .setType(MethodDescriptor.MethodType.UNARY)
                    .setFullMethodName("test/Call")
                    .build();
            var service = ServerServiceDefinition.builder("test")
                    .addMethod(method, ServerCalls.asyncUnaryCall((request, reply) -> {
                        ((ServerCallStreamObserver<String>) reply).setOnCancelHandler(() -> {});
                        served.complete((ServerCallStreamObserver<String>) reply);
                    }));
            String name = InProcessServerBuilder.generateName();
            Server server = InProcessServerBuilder.forName(name)
                    .addService(service.build())
                    .build()
                    .start();
            closing(server::shutdownNow);
            ManagedChannel channel = InProcessChannelBuilder.forName(name).build();
            closing(channel::shutdownNow);
            Task<?> task = Recipes.grpc(channel.newCall(method, CallOptions.DEFAULT), "request", token);
            served.join();
            return task;
        }

        @Override
        void succeed() {
            served.join().onNext("reply");
            served.join().onCompleted();
        }

        @Override
        void fail() {
            served.join().onError(Status.NOT_FOUND.asException());
        }

        @Override
        Callable<Boolean> sawCancel() {
            return served.join()::isCancelled;
        }

        @Override
        void assertValue(Object value) {
            assertThat(value).isEqualTo("reply");
        }

        @Override
        void assertFailure(Throwable thrown) {
            assertThat(Status.fromThrowable(thrown).getCode()).isEqualTo(Status.Code.NOT_FOUND);
        }
    }
}
