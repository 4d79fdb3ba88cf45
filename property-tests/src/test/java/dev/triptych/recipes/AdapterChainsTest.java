package dev.triptych.recipes;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.triptych.adapters.ApmInterop;
import dev.triptych.adapters.CallbackSink;
import dev.triptych.adapters.Callbacks;
import dev.triptych.adapters.EapInterop;
import dev.triptych.adapters.EventAdapter;
import dev.triptych.adapters.FutureInterop;
import dev.triptych.adapters.TapInterop;
import dev.triptych.adapters.TaskToAsyncResult;
import dev.triptych.adapters.VavrInterop;
import dev.triptych.apm.BeginMethod;
import dev.triptych.core.CancellationToken;
import dev.triptych.core.CancellationTokenSource;
import dev.triptych.tap.Task;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Size;

/** A source goes through any chain of adapters, and its value, its exception and a cancel all survive. */
class AdapterChainsTest {
    private interface Work {
        Task<Object> start(CancellationToken token) throws Exception;
    }

    enum Timing {
        AT_ONCE,
        LATE,
        TWICE,
        NEVER
    }

    enum Outcome {
        VALUE,
        NULL,
        CHECKED,
        UNCHECKED
    }

    enum Adapter {
        BEGIN_END,
        EVENTS,
        BEGIN_END_AS_EVENTS,
        EVENTS_AS_BEGIN_END,
        COMPLETABLE_FUTURE,
        CALLBACK,
        LISTENER_HOOK,
        BLOCKING,
        TRY,
        EITHER,
        VAVR_FUTURE,
        WITH_TIMEOUT
    }

    private static Task<Object> once(EventAdapter<String, Object> events, CancellationToken token) {
        return EapInterop.fromEvent(events, events.completed(), state -> events.runAsync("", state), token);
    }

    @SuppressWarnings("FutureReturnValueIgnored")
    private static Work wrap(Work inner, Adapter adapter) {
        Function<CancellationToken, BeginMethod> begin =
                token -> (callback, state) -> TaskToAsyncResult.begin(inner.start(token), callback, state);
        return token -> switch (adapter) {
            case BEGIN_END -> ApmInterop.fromAsync(begin.apply(token), TaskToAsyncResult::end);
            case EVENTS -> once(TapInterop.toEvents((argument, own) -> inner.start(own)), token);
            case BEGIN_END_AS_EVENTS ->
                once(ApmInterop.toEvents((argument, own) -> begin.apply(own), TaskToAsyncResult::end), token);
            case EVENTS_AS_BEGIN_END -> {
                EventAdapter<String, Object> events = TapInterop.toEvents((argument, own) -> inner.start(own));
                yield ApmInterop.fromAsync(
                        (callback, state) -> EapInterop.begin(
                                events, events.completed(), id -> events.runAsync("", id), callback, state, token),
                        EapInterop::end);
            }
            case COMPLETABLE_FUTURE -> Task.from(FutureInterop.toCompletableFuture(inner::start), token);
            case CALLBACK ->
                Callbacks.fromCallback(token, sink -> {
                    CompletableFuture<Object> future = FutureInterop.toCompletableFuture(inner::start);
                    sink.onCancel(() -> future.cancel(false));
                    future.whenComplete(sink::complete);
                });
            case LISTENER_HOOK -> {
                CompletableFuture<Object> future = FutureInterop.toCompletableFuture(inner::start);
                yield FutureInterop.fromFuture(
                        future, (check, executor) -> future.whenComplete((value, error) -> check.run()), token);
            }
            case BLOCKING -> {
                Task<Object> started = inner.start(token);
                yield FutureInterop.fromBlocking(started::join, token);
            }
            case TRY -> VavrInterop.toTry(inner.start(token)).flatMap(VavrInterop::fromTry);
            case EITHER -> VavrInterop.toEither(inner.start(token)).flatMap(VavrInterop::fromEither);
            case VAVR_FUTURE -> VavrInterop.fromFuture(VavrInterop.toFuture(inner.start(token)), token);
            case WITH_TIMEOUT -> Task.withTimeout(Duration.ofHours(1), inner::start, token);
        };
    }

    @Property(tries = 2000, seed = "20270102")
    void theOutcomeSurvives(@ForAll @Size(max = 6) List<Adapter> chain, @ForAll Timing timing, @ForAll Outcome outcome)
            throws Exception {
        Object value = outcome == Outcome.VALUE ? new Object() : null;
        Exception error = outcome == Outcome.CHECKED
                ? new IOException()
                : outcome == Outcome.UNCHECKED ? new IllegalStateException() : null;
        Semaphore cancelHooks = new Semaphore(0);
        List<CallbackSink<Object>> sinks = new ArrayList<>();
        Work work = token -> Callbacks.fromCallback(token, sink -> {
            sinks.add(sink);
            sink.onCancel(cancelHooks::release);
            if (timing == Timing.AT_ONCE) {
                sink.complete(value, error);
            }
        });
        for (Adapter adapter : chain) {
            work = wrap(work, adapter);
        }
        CancellationTokenSource cancellation = new CancellationTokenSource();

        Task<Object> task = work.start(cancellation.token());
        switch (timing) {
            case AT_ONCE -> {}
            case LATE -> Task.run(() -> sinks.get(0).complete(value, error));
            case TWICE -> {
                sinks.get(0).complete(value, error);
                sinks.get(0).success("second");
            }
            case NEVER -> cancellation.cancel();
        }

        Throwable thrown = catchThrowable(
                () -> assertThat(task.join(Duration.ofMinutes(1))).isSameAs(value));
        if (timing == Timing.NEVER) {
            assertThat(task.isCanceled()).isTrue();
            assertThat(cancelHooks.tryAcquire(1, TimeUnit.MINUTES))
                    .as("the cancel reached the source")
                    .isTrue();
        } else {
            assertThat(thrown).isSameAs(error);
        }
        assertThat(cancelHooks.availablePermits()).isZero();
        assertThat(sinks).hasSize(1);
    }
}
