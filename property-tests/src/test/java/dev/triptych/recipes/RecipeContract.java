package dev.triptych.recipes;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;
import static org.awaitility.Awaitility.await;

import dev.triptych.core.CancellationToken;
import dev.triptych.core.CancellationTokenSource;
import dev.triptych.core.ErrorHandler;
import dev.triptych.core.OperationCanceledException;
import dev.triptych.core.Scope;
import dev.triptych.tap.Task;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** What each recipe must do with a success, a failure, a cancel and a late result of the real library. */
abstract class RecipeContract {
    final IOException error = new IOException("from the source");
    final CancellationTokenSource cancellation = new CancellationTokenSource();
    final AtomicInteger closes = new AtomicInteger();

    /** For sources that can deliver anything. */
    final Scope resource = closes::incrementAndGet;

    private final List<Throwable> strayErrors = new CopyOnWriteArrayList<>();
    private final Scope errorHandler = ErrorHandler.install(strayErrors::add);
    private final Deque<AutoCloseable> opened = new ArrayDeque<>();

    /** Returns once the source is waiting to be told how to end. */
    abstract Task<?> start(CancellationToken token) throws Exception;

    abstract void succeed() throws Exception;

    abstract void fail() throws Exception;

    /** Null if the library has no way to cancel. */
    abstract Callable<Boolean> sawCancel();

    void assertValue(Object value) throws Exception {
        assertThat(value).isSameAs(resource);
        assertThat(closes).hasValue(0);
    }

    void assertFailure(Throwable thrown) {
        assertThat(thrown).isSameAs(error);
    }

    /** By default the library drops a late value itself, or it may be shared. Either way, we close nothing. */
    void assertLateValueWasDealtWith() throws Exception {
        assertThat(closes).hasValue(0);
    }

    final <C extends AutoCloseable> C closing(C closeable) {
        opened.push(closeable);
        return closeable;
    }

    @AfterEach
    final void close() throws Exception {
        for (AutoCloseable closeable : opened) {
            closeable.close();
        }
        errorHandler.close();
        assertThat(strayErrors).isEmpty();
    }

    @Test
    final void success() throws Exception {
        Task<?> task = start(cancellation.token());
        assertThat(task.isCompleted()).isFalse();

        succeed();

        assertValue(task.join());
    }

    @Test
    final void failure() throws Exception {
        Task<?> task = start(cancellation.token());

        fail();

        assertFailure(catchThrowable(task::join));
    }

    @Test
    final void cancel() throws Exception {
        Task<?> task = start(cancellation.token());

        cancellation.cancel();

        assertThatThrownBy(task::join)
                .isInstanceOfSatisfying(
                        OperationCanceledException.class,
                        e -> assertThat(e.cancellationToken()).isSameAs(cancellation.token()));
        Optional.ofNullable(sawCancel()).ifPresent(await().pollInterval(Duration.ofMillis(1))::until);
    }

    @Test
    final void lateResult() throws Exception {
        Task<?> task = start(cancellation.token());
        cancellation.cancel();

        succeed();

        assertLateValueWasDealtWith();
        assertThat(Task.whenAny(task).join().isCanceled()).isTrue();
    }
}
