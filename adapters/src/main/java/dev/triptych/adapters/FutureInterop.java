package dev.triptych.adapters;

import dev.triptych.core.CancellationToken;
import dev.triptych.core.CancellationTokenSource;
import dev.triptych.core.ExecutionContext;
import dev.triptych.core.ITimer;
import dev.triptych.core.ThreadPool;
import dev.triptych.core.ThrowingFunction;
import dev.triptych.core.TimeProvider;
import dev.triptych.core.Timeout;
import dev.triptych.core.runtime.Blocking;
import dev.triptych.core.runtime.Interrupts;
import dev.triptych.tap.Task;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executor;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/**
 * Joins tasks to futures and blocking calls. For a plain bridge to and from {@link CompletableFuture}, see {@link
 * Task#from} and {@link Task#toCompletableFuture}.
 */
public final class FutureInterop {
    private static final Duration FIRST_POLL = Duration.ofMillis(1);
    private static final Duration LONGEST_POLL = Duration.ofMillis(32);

    /** Adds a listener to a future, as Guava's {@code addListener} does. It may be run early, or more than once. */
    @FunctionalInterface
    public interface ListenerHook {
        void addListener(Runnable listener, Executor executor) throws Exception;
    }

    private FutureInterop() {}

    /** Starts work on this thread, and gives a future that cancels its token if the future ends before the work does. */
    public static <T extends @Nullable Object> CompletableFuture<T> toCompletableFuture(
            ThrowingFunction<CancellationToken, ? extends Task<T>> start) {
        CancellationTokenSource cancellation = new CancellationTokenSource();
        try {
            return toCompletableFuture(start.apply(cancellation.token()), cancellation);
        } catch (Throwable error) {
            return CompletableFuture.failedFuture(error);
        }
    }

    /** A future of {@code task} that cancels {@code cancellation} if it is canceled, timed out or completed first. */
    @SuppressWarnings("FutureReturnValueIgnored")
    public static <T extends @Nullable Object> CompletableFuture<T> toCompletableFuture(
            Task<T> task, CancellationTokenSource cancellation) {
        Objects.requireNonNull(cancellation, "cancellation");
        CompletableFuture<T> future = task.toCompletableFuture();
        future.handle((value, error) -> {
            if (!task.isCompleted()) {
                ExecutionContext.runReporting(null, cancellation::cancel);
            }
            return true;
        });
        return future;
    }

    public static <T extends @Nullable Object> Task<T> fromFuture(Future<? extends T> future) {
        return fromFuture(future, CancellationToken.NONE);
    }

    /**
     * Takes on a future's outcome, with its original exception. A future that cannot call back is polled by a timer, which
     * holds no thread and notices its end within 32 ms.
     *
     * <p><b>Cancellation:</b> cancels the future, with interruption. A late value is left to whoever else holds it.
     */
    @SuppressWarnings("unchecked")
    public static <T extends @Nullable Object> Task<T> fromFuture(Future<? extends T> future, CancellationToken token) {
        if (future instanceof CompletionStage<?> stage) {
            return Task.from((CompletionStage<T>) stage, token);
        }
        return watch(future, token, (check, sink) -> new Poller(future, check, sink).start());
    }

    public static <T extends @Nullable Object> Task<T> fromFuture(Future<? extends T> future, ListenerHook hook) {
        return fromFuture(future, hook, CancellationToken.NONE);
    }

    /** Like {@link #fromFuture(Future, CancellationToken)}, for a future that can say when it is done. */
    public static <T extends @Nullable Object> Task<T> fromFuture(
            Future<? extends T> future, ListenerHook hook, CancellationToken token) {
        Objects.requireNonNull(hook, "hook");
        return watch(future, token, (check, sink) -> hook.addListener(check, Runnable::run));
    }

    public static <T extends @Nullable Object> Task<T> fromBlocking(Callable<? extends T> call) {
        return fromBlocking(call, CancellationToken.NONE);
    }

    /**
     * Makes a blocking call on the pool, which makes room for it.
     *
     * <p><b>Cancellation:</b> cancels the task at once, and interrupts the call. If it returns a value all the same, that is
     * closed if it is {@link AutoCloseable}.
     */
    public static <T extends @Nullable Object> Task<T> fromBlocking(
            Callable<? extends T> call, CancellationToken token) {
        Objects.requireNonNull(call, "call");
        return Callbacks.fromCallback(token, sink -> {
            // A FutureTask keeps its interrupt from reaching the thread's next job.
            AtomicReference<Runnable> report = new AtomicReference<>(() -> {});
            FutureTask<Boolean> job = new FutureTask<>(
                    () -> {
                        try {
                            T value = Blocking.call(call);
                            report.set(() -> sink.success(value));
                        } catch (Throwable error) {
                            report.set(() -> sink.failure(error));
                        }
                    },
                    true);
            sink.onCancel(() -> job.cancel(true));
            ThreadPool.queueUserWorkItem(() -> {
                job.run();
                Thread.interrupted(); // or it could spoil the closing of a late value
                Objects.requireNonNull(report.get()).run();
            });
        });
    }

    private static <T extends @Nullable Object> Task<T> watch(
            Future<? extends T> future, CancellationToken token, Watcher watcher) {
        if (!future.isDone() && token.isCancellationRequested()) {
            future.cancel(true); // the work has been started, unlike that of fromCallback
        }
        boolean hasResult = future.isDone() && !future.isCancelled();
        return Callbacks.fromCallback(hasResult ? CancellationToken.NONE : token, sink -> {
            sink.onDiscard(shared -> {});
            sink.onCancel(() -> future.cancel(true));
            Runnable check = () -> reportIfDone(future, sink);
            if (!future.isDone()) {
                watcher.watch(check, sink);
            }
            check.run();
        });
    }

    private static <T extends @Nullable Object> void reportIfDone(Future<? extends T> future, CallbackSink<T> sink) {
        try {
            if (future.isDone()) {
                sink.success(Interrupts.<T, Exception>suspended(future::get));
            }
        } catch (ExecutionException e) {
            sink.failure(Objects.requireNonNullElse(e.getCause(), e));
        } catch (Throwable error) {
            sink.failure(error);
        }
    }

    private interface Watcher {
        void watch(Runnable check, CallbackSink<?> sink) throws Exception;
    }

    /** Each tick arms the next, so one runs at a time. */
    private static final class Poller {
        private final Future<?> future;
        private final Runnable check;
        private final ITimer timer = TimeProvider.system().unsafeCreateTimer(this::tick);
        private Duration pause = FIRST_POLL;

        Poller(Future<?> future, Runnable check, CallbackSink<?> sink) {
            this.future = future;
            this.check = check;
            sink.onCancel(timer::close);
        }

        void start() {
            timer.change(pause, Timeout.INFINITE);
        }

        private void tick() {
            if (future.isDone()) {
                check.run();
            } else {
                pause = Collections.min(List.of(pause.multipliedBy(2), LONGEST_POLL));
                start();
            }
        }
    }
}
