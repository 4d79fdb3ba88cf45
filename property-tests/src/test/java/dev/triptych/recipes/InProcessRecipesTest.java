package dev.triptych.recipes;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.google.common.util.concurrent.SettableFuture;
import dev.triptych.adapters.FutureInterop;
import dev.triptych.adapters.VavrInterop;
import dev.triptych.core.CancellationToken;
import dev.triptych.tap.Task;
import io.netty.util.concurrent.ImmediateEventExecutor;
import io.netty.util.concurrent.Promise;
import io.reactivex.rxjava3.subjects.SingleSubject;
import java.io.IOException;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.FutureTask;
import java.util.concurrent.atomic.AtomicBoolean;
import javax.swing.SwingWorker;
import org.apache.kafka.clients.producer.MockProducer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.clients.producer.RecordMetadata;
import org.apache.kafka.common.serialization.StringSerializer;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;
import reactor.core.publisher.Sinks;

@SuppressWarnings("FutureReturnValueIgnored")
class InProcessRecipesTest {
    @Nested
    class Guava extends RecipeContract {
        private final SettableFuture<Object> future = SettableFuture.create();

        @Override
        Task<?> start(CancellationToken token) {
            return Recipes.guava(future, token);
        }

        @Override
        void succeed() {
            future.set(resource);
        }

        @Override
        void fail() {
            future.setException(error);
        }

        @Override
        Callable<Boolean> sawCancel() {
            return future::isCancelled;
        }
    }

    @Nested
    class Netty extends RecipeContract {
        final Promise<Object> promise = ImmediateEventExecutor.INSTANCE.newPromise();

        @Override
        Task<?> start(CancellationToken token) {
            return Recipes.netty(promise, token);
        }

        @Override
        void succeed() {
            promise.trySuccess(resource);
        }

        @Override
        void fail() {
            promise.setFailure(error);
        }

        @Override
        Callable<Boolean> sawCancel() {
            return promise::isCancelled;
        }

        @Test
        void whatCouldNoLongerBeCanceledIsClosedWhenItArrives() {
            promise.setUncancellable();
            start(cancellation.token());

            cancellation.cancel();
            succeed();

            assertThat(closes).hasValue(1);
        }
    }

    @Nested
    class Vertx extends RecipeContract {
        private final io.vertx.core.Promise<Object> promise = io.vertx.core.Promise.promise();

        @Override
        Task<?> start(CancellationToken token) {
            return Recipes.vertx(promise::future, token);
        }

        @Override
        void succeed() {
            promise.complete(resource);
        }

        @Override
        void fail() {
            promise.fail(error);
        }

        @Override
        Callable<Boolean> sawCancel() {
            return null;
        }

        @Override
        void assertLateValueWasDealtWith() {
            assertThat(closes).hasValue(1);
        }
    }

    @Nested
    class Reactor extends RecipeContract {
        private final Sinks.One<Object> one = Sinks.one();

        @Override
        Task<?> start(CancellationToken token) {
            return Recipes.reactor(one.asMono(), token);
        }

        @Override
        void succeed() {
            one.tryEmitValue(resource);
        }

        @Override
        void fail() {
            one.tryEmitError(error);
        }

        @Override
        Callable<Boolean> sawCancel() {
            return () -> one.currentSubscriberCount() == 0;
        }

        @Test
        void anEmptyMonoIsNull() {
            one.tryEmitEmpty();

            assertThat(start(cancellation.token()).join()).isNull();
        }
    }

    @Nested
    class RxJava extends RecipeContract {
        private final SingleSubject<Object> subject = SingleSubject.create();

        @Override
        Task<?> start(CancellationToken token) {
            return Recipes.rxJava(subject, token);
        }

        @Override
        void succeed() {
            subject.onSuccess(resource);
        }

        @Override
        void fail() {
            subject.onError(error);
        }

        @Override
        Callable<Boolean> sawCancel() {
            return () -> !subject.hasObservers();
        }
    }

    @Nested
    class Kafka extends RecipeContract {
        private final RuntimeException refusal = new IllegalStateException();
        private final MockProducer<String, String> producer =
                new MockProducer<>(false, null, new StringSerializer(), new StringSerializer());

        @Override
        Task<?> start(CancellationToken token) {
            return Recipes.kafka(producer, new ProducerRecord<>("topic", "value"), token);
        }

        @Override
        void succeed() {
            assertThat(producer.completeNext()).isTrue();
        }

        @Override
        void fail() {
            producer.errorNext(refusal);
        }

        @Override
        Callable<Boolean> sawCancel() {
            return null;
        }

        @Override
        void assertValue(Object value) {
            assertThat(((RecordMetadata) value).topic()).isEqualTo("topic");
        }

        @Override
        void assertFailure(Throwable thrown) {
            assertThat(thrown).isSameAs(refusal);
        }
    }

    @Nested
    class Swing extends RecipeContract {
        private final CountDownLatch running = new CountDownLatch(1);
        private final CompletableFuture<Boolean> succeeds = new CompletableFuture<>();
        private final SwingWorker<Object, Void> worker = new SwingWorker<>() {
            @Override
            protected Object doInBackground() throws IOException {
                running.countDown();
                if (succeeds.join()) {
                    return resource;
                }
                throw error;
            }
        };

        @Override
        Task<?> start(CancellationToken token) throws InterruptedException {
            closing(() -> succeeds.complete(true));
            Task<?> task = Recipes.swingWorker(worker, token);
            running.await();
            return task;
        }

        @Override
        void succeed() {
            succeeds.complete(true);
        }

        @Override
        void fail() {
            succeeds.complete(false);
        }

        @Override
        Callable<Boolean> sawCancel() {
            return worker::isCancelled;
        }
    }

    @Nested
    class Vavr extends RecipeContract {
        private final io.vavr.concurrent.Promise<Object> promise = io.vavr.concurrent.Promise.make();

        @Override
        Task<?> start(CancellationToken token) {
            return VavrInterop.fromFuture(promise.future(), token);
        }

        @Override
        void succeed() {
            promise.trySuccess(resource);
        }

        @Override
        void fail() {
            promise.failure(error);
        }

        @Override
        Callable<Boolean> sawCancel() {
            return promise.future()::isCancelled;
        }
    }

    @Nested
    class PlainFuture extends RecipeContract {
        private final AtomicBoolean succeeds = new AtomicBoolean();
        private final FutureTask<Object> future = new FutureTask<>(
                () -> Optional.of(resource).filter(value -> succeeds.get()).orElseThrow(() -> error));

        @Override
        Task<?> start(CancellationToken token) {
            return FutureInterop.fromFuture(future, token);
        }

        @Override
        void succeed() {
            succeeds.set(true);
            future.run();
        }

        @Override
        void fail() {
            future.run();
        }

        @Override
        Callable<Boolean> sawCancel() {
            return future::isCancelled;
        }
    }

    @Nested
    class BlockingCall extends RecipeContract {
        private final CompletableFuture<Thread> runningOn = new CompletableFuture<>();
        private final CompletableFuture<Boolean> succeeds = new CompletableFuture<>();
        private final CountDownLatch interrupted = new CountDownLatch(1);

        @Override
        Task<?> start(CancellationToken token) {
            closing(() -> succeeds.complete(false));
            Task<?> task = FutureInterop.fromBlocking(
                    () -> {
                        runningOn.complete(Thread.currentThread());
                        try {
                            succeeds.get();
                        } catch (InterruptedException e) {
                            interrupted.countDown();
                        }
                        return Optional.of(resource)
                                .filter(value -> succeeds.join())
                                .orElseThrow(() -> error);
                    },
                    token);
            assertThat(runningOn.join()).isNotSameAs(Thread.currentThread());
            return task;
        }

        @Override
        void succeed() {
            succeeds.complete(true);
        }

        @Override
        void fail() {
            succeeds.complete(false);
        }

        @Override
        Callable<Boolean> sawCancel() {
            return () -> interrupted.getCount() == 0;
        }

        @Override
        void assertLateValueWasDealtWith() {
            await().until(() -> closes.get() == 1);
        }
    }
}
