package dev.triptych.tap;

import dev.triptych.core.Action;
import dev.triptych.core.AggregateException;
import dev.triptych.core.AsyncLocal;
import dev.triptych.core.CancellationToken;
import dev.triptych.core.OperationCanceledException;
import dev.triptych.core.ThreadInterruptedException;
import dev.triptych.core.ThrowingConsumer;
import dev.triptych.core.ThrowingFunction;
import dev.triptych.core.TimeProvider;
import dev.triptych.core.Timeout;
import dev.triptych.core.WaitHandle;
import dev.triptych.core.cell.Cell;
import dev.triptych.core.cell.CellWaitHandle;
import dev.triptych.core.cell.Failure;
import dev.triptych.core.cell.Listener;
import dev.triptych.core.cell.Outcomes;
import dev.triptych.core.runtime.Nanos;
import dev.triptych.core.runtime.ThreadState;
import java.time.Duration;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.TimeoutException;
import org.jspecify.annotations.Nullable;

/**
 * Work that ends in a value, a fault or a cancellation. A task with no value is a {@code Task<Void>}. Holding a task
 * gives no power over it: only its {@link TaskCompletionSource} completes it, and only its token cancels it.
 *
 * <p><b>Thread:</b> callable from any thread. Every function passed here sees the {@link AsyncLocal} values of the code
 * that passed it, may throw anything, and never overflows the stack, however long the chain. A blocking method throws
 * {@link ThreadInterruptedException} if interrupted, and one with no timeout throws {@link IllegalStateException} rather
 * than deadlock. A fault that nobody looks at is logged when the task is collected.
 */
@SuppressWarnings({"exports", "NullAway"}) // Void results are null
public class Task<T extends @Nullable Object> extends Cell implements Awaitable<T> {
    private static final Task<@Nullable Void> COMPLETED = fromResult(null);

    Task() {}

    Task(boolean runContinuationsAsynchronously) {
        super(runContinuationsAsynchronously);
    }

    Task(Object outcome) {
        super(outcome);
    }

    // Finished tasks

    public static Task<@Nullable Void> completedTask() {
        return COMPLETED;
    }

    public static <T extends @Nullable Object> Task<T> fromResult(T value) {
        return new Task<>(Outcomes.of(value));
    }

    public static <T extends @Nullable Object> Task<T> fromException(Throwable error) {
        return new Task<>(Failure.fault(error));
    }

    /** A task canceled by {@code token}, which must be canceled. */
    public static <T extends @Nullable Object> Task<T> fromCanceled(CancellationToken token) {
        if (!token.isCancellationRequested()) {
            throw new IllegalArgumentException(
                    "The token is not canceled. Cancel it first, or use setCanceled of a TaskCompletionSource.");
        }
        return new Task<>(TaskCanceledException.outcome(token));
    }

    // Starting work

    /** Runs {@code body} on the pool. */
    public static <T extends @Nullable Object> Task<T> run(Callable<? extends T> body) {
        return run(body, CancellationToken.NONE);
    }

    /**
     * Runs {@code body} on the pool.
     *
     * <p><b>Cancellation:</b> the task is canceled if the token is before the body starts, or if the body throws an
     * {@link OperationCanceledException} for that token.
     */
    public static <T extends @Nullable Object> Task<T> run(Callable<? extends T> body, CancellationToken token) {
        return TaskFactory.POOL.startNew(body, token);
    }

    public static Task<@Nullable Void> run(Action body) {
        return run(body, CancellationToken.NONE);
    }

    public static Task<@Nullable Void> run(Action body, CancellationToken token) {
        return TaskFactory.POOL.startNew(body, token);
    }

    /** Calls {@code body} on the pool, and takes on the outcome of the task that it returns. */
    public static <T extends @Nullable Object> Task<T> runAsync(Callable<? extends Task<? extends T>> body) {
        return runAsync(body, CancellationToken.NONE);
    }

    public static <T extends @Nullable Object> Task<T> runAsync(
            Callable<? extends Task<? extends T>> body, CancellationToken token) {
        Objects.requireNonNull(body, "body");
        return token.isCancellationRequested() ? fromCanceled(token) : unwrap(run(() -> Bodies.taskOf(body), token));
    }

    /** The factory that starts tasks on the current scheduler. */
    public static TaskFactory factory() {
        return TaskFactory.DEFAULT;
    }

    public static <T extends @Nullable Object> Task<T> create(
            Callable<? extends T> body, TaskCreationOptions... options) {
        return create(body, Arrays.asList(options), CancellationToken.NONE);
    }

    public static <T extends @Nullable Object> Task<T> create(Callable<? extends T> body, CancellationToken token) {
        return create(body, Set.of(), token);
    }

    /** A cold task, which does nothing until it is {@linkplain #start started}. The token cancels it even before then. */
    public static <T extends @Nullable Object> Task<T> create(
            Callable<? extends T> body, Collection<TaskCreationOptions> options, CancellationToken token) {
        BodyTask<T> cold = new BodyTask<>(body, ThreadState.current().capture(), Options.of(options), token);
        cold.cancelWhileUnstarted();
        return cold;
    }

    public final void start() {
        start(TaskScheduler.current());
    }

    /** Queues a task made by {@link #create}, once. */
    public final void start(TaskScheduler scheduler) {
        startCold(scheduler, false);
    }

    public final void runSynchronously() {
        runSynchronously(TaskScheduler.current());
    }

    /** Like {@link #start}, on this thread if the scheduler agrees. Returns when the task is complete, however it ended. */
    public final void runSynchronously(TaskScheduler scheduler) {
        startCold(scheduler, true);
        awaitOutcome();
    }

    private void startCold(TaskScheduler scheduler, boolean tryInline) {
        if (!(status() == TaskStatus.CREATED
                && this instanceof BodyTask<?> cold
                && cold.trySchedule(scheduler, tryInline))) {
            throw new IllegalStateException(
                    this + " cannot be started. Start only a task from Task.create, and only once.");
        }
    }

    public static <T extends @Nullable Object> Task<T> withTimeout(
            Duration timeout, ThrowingFunction<CancellationToken, ? extends Task<? extends T>> work) {
        return withTimeout(timeout, work, CancellationToken.NONE);
    }

    public static <T extends @Nullable Object> Task<T> withTimeout(
            Duration timeout,
            ThrowingFunction<CancellationToken, ? extends Task<? extends T>> work,
            CancellationToken token) {
        return withTimeout(timeout, TimeProvider.system(), work, token);
    }

    public static <T extends @Nullable Object> Task<T> withTimeout(
            Duration timeout,
            TimeProvider clock,
            ThrowingFunction<CancellationToken, ? extends Task<? extends T>> work) {
        return withTimeout(timeout, clock, work, CancellationToken.NONE);
    }

    /**
     * Starts {@code work} on this thread, with a token that is canceled when the time runs out. The result then faults
     * with {@link TimeoutException}, whether or not the work heeds its token. A value that comes too late is closed if it
     * is {@link AutoCloseable}.
     *
     * <p><b>Buffer:</b> if the work is waiting for the engine's I/O, the result waits the moment that takes to stop. So
     * its buffer is free again, and a result that beat the cancel is delivered.
     *
     * <p><b>Cancellation:</b> {@code token} does what the timeout does, and the result is canceled.
     */
    public static <T extends @Nullable Object> Task<T> withTimeout(
            Duration timeout,
            TimeProvider clock,
            ThrowingFunction<CancellationToken, ? extends Task<? extends T>> work,
            CancellationToken token) {
        Objects.requireNonNull(work, "work");
        return token.isCancellationRequested() ? fromCanceled(token) : new Deadline<T>(timeout, clock, token).run(work);
    }

    /** Awaiting this always suspends, and continues in the current context, or else on the current scheduler. */
    @SuppressWarnings("NamedLikeContextualKeyword") // .NET's name
    public static Awaitable<@Nullable Void> yield() {
        return YieldAwaiter.INSTANCE;
    }

    public static Task<@Nullable Void> delay(Duration delay) {
        return delay(delay, CancellationToken.NONE);
    }

    public static Task<@Nullable Void> delay(Duration delay, CancellationToken token) {
        return delay(delay, TimeProvider.system(), token);
    }

    public static Task<@Nullable Void> delay(Duration delay, TimeProvider clock) {
        return delay(delay, clock, CancellationToken.NONE);
    }

    /** Completes after {@code delay}, holding no thread. Canceling it removes its timer. */
    public static Task<@Nullable Void> delay(Duration delay, TimeProvider clock, CancellationToken token) {
        return TimedTask.start(null, delay, clock, token);
    }

    public static Task<@Nullable Void> loop(Callable<? extends Task<Boolean>> step) {
        return loop(step, CancellationToken.NONE);
    }

    /**
     * Calls {@code step} again and again, each time after its last task is complete, until one gives false or fails. It
     * takes constant stack and memory.
     *
     * <p><b>Thread:</b> the first step runs on the caller, and each other on the thread that completed the one before.
     *
     * <p><b>Cancellation:</b> checked before each step.
     */
    public static Task<@Nullable Void> loop(Callable<? extends Task<Boolean>> step, CancellationToken token) {
        return LoopTask.start(step, token);
    }

    // Combining tasks

    @SafeVarargs
    @SuppressWarnings("varargs")
    public static <T extends @Nullable Object> Task<List<T>> whenAll(Task<? extends T>... tasks) {
        return whenAll(Arrays.asList(tasks));
    }

    /**
     * Completes when all inputs have, with their values in order. It faults with the exceptions of every input that
     * faulted, in order, and is otherwise canceled if any input was.
     */
    public static <T extends @Nullable Object> Task<List<T>> whenAll(Collection<? extends Task<? extends T>> tasks) {
        return WhenAllTask.start(tasks, true);
    }

    public static Task<@Nullable Void> whenAllVoid(Task<?>... tasks) {
        return whenAllVoid(Arrays.asList(tasks));
    }

    /** Like {@link #whenAll(Collection)}, without collecting the values. */
    public static Task<@Nullable Void> whenAllVoid(Collection<? extends Task<?>> tasks) {
        return WhenAllTask.start(tasks, false);
    }

    /**
     * Exactly .NET's untyped {@code WhenAll}: like {@link #whenAllVoid}, except that one input is given back as it is. Its
     * value therefore means nothing, which is why this is no {@code Task<Void>}.
     */
    public static Task<?> whenAllCompleted(Collection<? extends Task<?>> tasks) {
        return tasks.size() == 1 ? WhenAllTask.copyOf(tasks)[0] : whenAllVoid(tasks);
    }

    @SafeVarargs
    @SuppressWarnings("varargs")
    public static <K extends Task<?>> Task<K> whenAny(K... tasks) {
        return whenAny(Arrays.asList(tasks));
    }

    /** Succeeds with the first input to complete, however that one ended. The others go on, and are let go of. */
    public static <K extends Task<?>> Task<K> whenAny(Collection<? extends K> tasks) {
        return WhenAnyTask.start(tasks);
    }

    /** As many tasks as there are inputs. The first gives the first input to complete, and so on. */
    public static <K extends Task<?>> List<Task<K>> whenEach(Collection<? extends K> tasks) {
        return WhenEach.start(tasks);
    }

    /** Takes on the outcome of the inner task, or the failure of the outer. A null inner task cancels it. */
    @SuppressWarnings("unchecked") // a task is only read, so it is also a task of any supertype
    public static <T extends @Nullable Object> Task<T> unwrap(Task<? extends @Nullable Task<? extends T>> outer) {
        if (outer.isCompletedSuccessfully() && outer.join() != null) {
            return (Task<T>) outer.join();
        }
        return outer.flatMap(
                inner -> inner != null ? inner : new Task<T>(TaskCanceledException.outcome(CancellationToken.NONE)));
    }

    // CompletableFuture

    /** Takes on the outcome of a stage, with its original exception rather than a {@link CompletionException}. */
    public static <T extends @Nullable Object> Task<T> from(CompletionStage<? extends T> stage) {
        return from(stage, CancellationToken.NONE);
    }

    /** Like {@link #from(CompletionStage)}. Canceling the token cancels the stage and the task. */
    public static <T extends @Nullable Object> Task<T> from(
            CompletionStage<? extends T> stage, CancellationToken token) {
        return Futures.toTask(stage, token);
    }

    /** A new future that takes on this task's outcome. Completing or canceling it does nothing to this task. */
    public final CompletableFuture<T> toCompletableFuture() {
        return Futures.toFuture(this);
    }

    // Continuing

    /**
     * Converts the value. A failure passes through, and a {@link CancellationException} from the function cancels.
     *
     * <p><b>Thread:</b> the function runs on the thread that completes this task, or on the caller if it is complete. To
     * choose the thread, use {@code continueWith} and a scheduler.
     */
    public final <R extends @Nullable Object> Task<R> map(ThrowingFunction<? super T, ? extends R> convert) {
        return new TransformTask.Mapping<T, R>(convert).after(this);
    }

    /** Like {@link #map}, for a function that starts another task. The result takes on that task's outcome. */
    public final <R extends @Nullable Object> Task<R> flatMap(
            ThrowingFunction<? super T, ? extends Task<? extends R>> next) {
        return new TransformTask.Chaining<T, R>(next).after(this);
    }

    /**
     * Turns an exception of the given type into a value, on the thread that {@link #map} would use. A cancellation
     * matches only if the type is {@link CancellationException} or a subclass, so it is not swallowed by accident.
     */
    public final <X extends Throwable> Task<T> recover(
            Class<X> type, ThrowingFunction<? super X, ? extends T> fallback) {
        return new TransformTask.Recovery<X, T>(type, fallback).after(this);
    }

    /** Like {@link #recover}, for a function that starts another task, such as a retry. The result takes on its outcome. */
    public final <X extends Throwable> Task<T> recoverAsync(
            Class<X> type, ThrowingFunction<? super X, ? extends Task<? extends T>> fallback) {
        Objects.requireNonNull(fallback, "fallback");
        return unwrap(this.<Task<? extends T>>map(Task::fromResult)
                .recover(type, error -> Bodies.requireTask(fallback.apply(error))));
    }

    /** Queues {@code next} on the current scheduler when this task completes, however it ends. */
    public final <R extends @Nullable Object> Task<R> continueWith(
            ThrowingFunction<? super Task<T>, ? extends R> next, TaskContinuationOptions... options) {
        return continueWith(next, TaskScheduler.current(), options);
    }

    public final <R extends @Nullable Object> Task<R> continueWith(
            ThrowingFunction<? super Task<T>, ? extends R> next, CancellationToken token) {
        return continueWith(next, TaskScheduler.current(), Set.of(), token);
    }

    public final <R extends @Nullable Object> Task<R> continueWith(
            ThrowingFunction<? super Task<T>, ? extends R> next,
            TaskScheduler scheduler,
            TaskContinuationOptions... options) {
        return continueWith(next, scheduler, Arrays.asList(options), CancellationToken.NONE);
    }

    /**
     * Runs {@code next} on {@code scheduler} when this task completes. If the scheduler refuses, the result faults with
     * the refusal.
     *
     * <p><b>Cancellation:</b> as for {@link #run(Callable, CancellationToken)}. It leaves this task alone.
     */
    public final <R extends @Nullable Object> Task<R> continueWith(
            ThrowingFunction<? super Task<T>, ? extends R> next,
            TaskScheduler scheduler,
            Collection<TaskContinuationOptions> options,
            CancellationToken token) {
        Objects.requireNonNull(next, "next");
        return ContinuationTask.start(this, () -> next.apply(this), scheduler, Options.of(options), token);
    }

    /** Like {@code continueWith}, for code with no result. */
    public final Task<@Nullable Void> continueWithVoid(
            ThrowingConsumer<? super Task<T>> next, TaskContinuationOptions... options) {
        return continueWithVoid(next, TaskScheduler.current(), options);
    }

    public final Task<@Nullable Void> continueWithVoid(
            ThrowingConsumer<? super Task<T>> next, TaskScheduler scheduler, TaskContinuationOptions... options) {
        Callable<@Nullable Void> body = Bodies.returningNull(() -> next.accept(this));
        return continueWith(self -> body.call(), scheduler, options);
    }

    public final Task<T> waitAsync(Duration timeout) {
        return waitAsync(timeout, CancellationToken.NONE);
    }

    public final Task<T> waitAsync(CancellationToken token) {
        return waitAsync(Timeout.INFINITE, token);
    }

    public final Task<T> waitAsync(Duration timeout, CancellationToken token) {
        return waitAsync(timeout, TimeProvider.system(), token);
    }

    public final Task<T> waitAsync(Duration timeout, TimeProvider clock) {
        return waitAsync(timeout, clock, CancellationToken.NONE);
    }

    /**
     * Takes on this task's outcome, unless it first faults with {@link TimeoutException} or is canceled by the token.
     * Only the wait ends: this task goes on, and keeps any buffer that it owns.
     */
    public final Task<T> waitAsync(Duration timeout, TimeProvider clock, CancellationToken token) {
        return TimedTask.start(this, timeout, clock, token);
    }

    /** Awaits this task, and continues in the current context, or else on the current scheduler. */
    @Override
    public final Awaiter<T> getAwaiter() {
        return new TaskAwaiter<>(this, true);
    }

    /** With false, an await continues wherever this task completes. That is no move to the pool. */
    public final Awaitable<T> configureAwait(boolean continueOnCapturedContext) {
        return new TaskAwaiter<>(this, continueOnCapturedContext);
    }

    // Inspecting

    public final TaskStatus status() {
        TaskStatus pending = pendingStatus();
        Object outcome = outcome();
        if (outcome instanceof Failure failure) {
            return failure.isCancellation() ? TaskStatus.CANCELED : TaskStatus.FAULTED;
        }
        return outcome == null ? pending : TaskStatus.RAN_TO_COMPLETION;
    }

    public final boolean isCompleted() {
        return outcome() != null;
    }

    public final boolean isCompletedSuccessfully() {
        return status() == TaskStatus.RAN_TO_COMPLETION;
    }

    public final boolean isFaulted() {
        return status() == TaskStatus.FAULTED;
    }

    public final boolean isCanceled() {
        return status() == TaskStatus.CANCELED;
    }

    /** All the exceptions of a faulted task, which then count as observed. Null for any other. */
    public final @Nullable AggregateException exception() {
        return outcome() instanceof Failure failure && !failure.isCancellation()
                ? new AggregateException(failure.observe())
                : null;
    }

    /** A new handle that is signaled when this task completes. */
    public final WaitHandle asyncWaitHandle() {
        return CellWaitHandle.of(this);
    }

    @Override
    public final String toString() {
        return "Task[" + status() + (outcome() instanceof Failure failure ? ": " + failure.peek() : "") + "]";
    }

    // Blocking

    /** Blocks for the value. Throws the original exception, even a checked one, or the first if there are several. */
    public final T join() {
        return Outcomes.valueOrThrow(awaitOutcome());
    }

    /** Like {@link #join()}, and declares a checked type so that it can be caught. */
    public final <X extends Throwable> T join(Class<X> declared) throws X {
        return join();
    }

    public final <X extends Throwable, Y extends Throwable> T join(Class<X> declared, Class<Y> alsoDeclared)
            throws X, Y {
        return join();
    }

    /** Like {@link #join()}, with a limit. The task goes on after a timeout. */
    public final T join(Duration timeout) throws TimeoutException {
        Object outcome = block(Nanos.of(timeout));
        if (outcome == null) {
            throw TimedTask.timedOut(timeout);
        }
        return Outcomes.valueOrThrow(outcome);
    }

    /**
     * Blocks for the value, as .NET's {@code Result} does.
     *
     * @throws AggregateException of the task's exceptions, or of a {@link TaskCanceledException}
     */
    public final T result() {
        Object outcome = awaitOutcome();
        if (outcome instanceof Failure failure) {
            onFailureSeen();
            throw failure.isCancellation()
                    ? new AggregateException(TaskCanceledException.standingFor(failure.peek()))
                    : new AggregateException(failure.observe());
        }
        return Outcomes.value(outcome);
    }

    // For the tasks of this package

    final @Nullable Object peek() {
        return outcome();
    }

    final @Nullable Object link() {
        return awaited();
    }

    final boolean finish(Object outcome) {
        return settle(outcome);
    }

    final void listen(Listener listener) {
        attach(listener);
    }

    final boolean tryListen(Listener listener) {
        return tryAttach(listener);
    }

    final void stopListening(Listener listener) {
        detach(listener);
    }

    TaskStatus pendingStatus() {
        return TaskStatus.WAITING_FOR_ACTIVATION;
    }

    /** A thread is about to block on this task for as long as it takes. */
    void onEndlessWait() {}

    /** {@link #result} is throwing this task's failure. */
    void onFailureSeen() {}

    private Object awaitOutcome() {
        Object outcome = outcome();
        if (outcome != null) {
            return outcome;
        }
        onEndlessWait();
        return Objects.requireNonNull(block(Nanos.NEVER));
    }
}
