package dev.triptych.recipes;

import com.google.common.util.concurrent.ListenableFuture;
import dev.triptych.adapters.Callbacks;
import dev.triptych.adapters.FutureInterop;
import dev.triptych.core.CancellationToken;
import dev.triptych.tap.Task;
import io.grpc.ClientCall;
import io.grpc.stub.ClientCalls;
import io.grpc.stub.StreamObserver;
import io.reactivex.rxjava3.core.Single;
import java.io.IOException;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.channels.AsynchronousServerSocketChannel;
import java.nio.channels.AsynchronousSocketChannel;
import java.util.function.Supplier;
import javax.swing.SwingWorker;
import okhttp3.Call;
import okhttp3.Callback;
import okhttp3.Response;
import org.apache.kafka.clients.producer.Producer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.clients.producer.RecordMetadata;
import reactor.core.publisher.Mono;

/** The recipes of the manual, which quotes this file. */
@SuppressWarnings("FutureReturnValueIgnored")
final class Recipes {
    private Recipes() {}

    static Task<HttpResponse<String>> jdkHttp(HttpClient client, HttpRequest request, CancellationToken token) {
        return Task.from(client.sendAsync(request, HttpResponse.BodyHandlers.ofString()), token);
    }

    static Task<AsynchronousSocketChannel> nio(AsynchronousServerSocketChannel listener, CancellationToken token) {
        return Callbacks.fromCallback(token, sink -> listener.accept(null, sink.completionHandler()));
    }

    static Task<Response> okHttp(Call call, CancellationToken token) {
        return Callbacks.fromCallback(token, sink -> {
            sink.onCancel(call::cancel);
            call.enqueue(new Callback() {
                @Override
                public void onResponse(Call same, Response response) {
                    sink.success(response);
                }

                @Override
                public void onFailure(Call same, IOException error) {
                    sink.failure(error);
                }
            });
        });
    }

    static <T> Task<T> guava(ListenableFuture<T> future, CancellationToken token) {
        return FutureInterop.fromFuture(future, future::addListener, token);
    }

    static <T> Task<T> netty(io.netty.util.concurrent.Future<T> future, CancellationToken token) {
        return Callbacks.fromCallback(token, sink -> {
            sink.onCancel(() -> future.cancel(false));
            future.addListener(done -> sink.complete(future.getNow(), future.cause()));
        });
    }

    static <T> Task<T> vertx(Supplier<io.vertx.core.Future<T>> start, CancellationToken token) {
        return Callbacks.fromCallback(token, sink -> start.get().onComplete(sink::success, sink::failure));
    }

    static <T> Task<T> reactor(Mono<T> mono, CancellationToken token) {
        return Callbacks.fromCallback(
                token,
                sink -> sink.onCancel(mono.subscribe(sink::success, sink::failure, () -> sink.success(null))::dispose));
    }

    static <T> Task<T> rxJava(Single<T> single, CancellationToken token) {
        return Callbacks.fromCallback(token, sink -> sink.onCancel(single.subscribe(sink::complete)::dispose));
    }

    static <Q, R> Task<R> grpc(ClientCall<Q, R> call, Q request, CancellationToken token) {
        return Callbacks.fromCallback(token, sink -> {
            ClientCalls.asyncUnaryCall(call, request, new StreamObserver<R>() {
                private R reply;

                @Override
                public void onNext(R value) {
                    reply = value;
                }

                @Override
                public void onError(Throwable error) {
                    sink.failure(error);
                }

                @Override
                public void onCompleted() {
                    sink.success(reply);
                }
            });
            sink.onCancel(() -> call.cancel("canceled", null));
        });
    }

    static <K, V> Task<RecordMetadata> kafka(
            Producer<K, V> producer, ProducerRecord<K, V> record, CancellationToken token) {
        return Callbacks.fromCallback(token, sink -> producer.send(record, sink::complete));
    }

    static <T> Task<T> swingWorker(SwingWorker<T, ?> worker, CancellationToken token) {
        worker.execute();
        return FutureInterop.fromFuture(
                worker, (check, executor) -> worker.addPropertyChangeListener(change -> check.run()), token);
    }
}
