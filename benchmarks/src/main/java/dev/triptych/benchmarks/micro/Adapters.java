package dev.triptych.benchmarks.micro;

import dev.triptych.adapters.ApmInterop;
import dev.triptych.adapters.CallbackSink;
import dev.triptych.adapters.Callbacks;
import dev.triptych.adapters.EapInterop;
import dev.triptych.adapters.EventAdapter;
import dev.triptych.adapters.TapInterop;
import dev.triptych.adapters.TaskToAsyncResult;
import dev.triptych.adapters.VavrInterop;
import dev.triptych.apm.AsyncCallback;
import dev.triptych.apm.AsyncResult;
import dev.triptych.apm.BeginMethod;
import dev.triptych.apm.EndMethod;
import dev.triptych.core.Action;
import dev.triptych.core.CancellationToken;
import dev.triptych.core.ExecutionContext;
import dev.triptych.core.SynchronizationContext;
import dev.triptych.core.ThrowingConsumer;
import dev.triptych.io.Completion;
import dev.triptych.io.Operation;
import dev.triptych.tap.TapOperations;
import dev.triptych.tap.Task;
import io.vavr.control.Try;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.infra.Blackhole;

/** One operation that is pending when it is started and is then completed: in each pattern, and through each adapter. */
@State(Scope.Thread)
@SuppressWarnings("NullAway.Init") // each benchmark sets what it reads
public class Adapters {
    private static final Integer ONE = 1;

    /** Runs an event where it is raised, so that no hand-off to another thread is timed. */
    private static final SynchronizationContext IN_PLACE = new SynchronizationContext() {
        @Override
        public void post(Action action) {
            ExecutionContext.run(null, () -> {
                setSynchronizationContext(null);
                action.run();
            });
        }
    };

    private Completion<? super Integer> pending;
    private CallbackSink<Integer> sink;
    private Object told;

    private final Operation<Integer> work = (token, completion) -> pending = completion;
    private final AsyncCallback callback = result -> told = result;
    private final BeginMethod begin =
            (given, state) -> AsyncResult.begin(this, "Work", work, given, state, CancellationToken.NONE);
    private final EndMethod<Integer> end = result -> AsyncResult.end(this, "Work", result);
    private final OperationComponent<Integer> component = new OperationComponent<>();
    private final ThrowingConsumer<Object> startComponent = state -> component.runAsync(work, state);
    private final ThrowingConsumer<CallbackSink<Integer>> keepSink = given -> sink = given;
    private final EventAdapter<String, Integer> overTask =
            TapInterop.toEvents((text, token) -> TapOperations.start(work));
    private final EventAdapter<String, Integer> overBeginEnd = ApmInterop.toEvents((text, token) -> begin, end);

    /** The events of the benchmarks that take this run in place. */
    @State(Scope.Thread)
    public static class InPlace {
        @Setup
        public void install() {
            SynchronizationContext.setSynchronizationContext(IN_PLACE);
        }
    }

    @Setup
    public void subscribe() {
        Stream.of(component.completed(), overTask.completed(), overBeginEnd.completed())
                .forEach(event -> event.add(args -> told = args));
    }

    private Object completed(Object started) {
        pending.succeeded(ONE);
        return started;
    }

    @Benchmark
    public Object task() {
        return completed(TapOperations.start(work));
    }

    @Benchmark
    public Object taskAsBeginEnd() {
        return completed(TaskToAsyncResult.begin(TapOperations.start(work), callback, null));
    }

    @Benchmark
    public Object taskAsEvents(InPlace events) {
        overTask.runAsync("");
        return completed(this);
    }

    @Benchmark
    public Object taskAsFuture() {
        return completed(TapOperations.start(work).toCompletableFuture());
    }

    @Benchmark
    public Task<Try<Integer>> taskAsTry() {
        Task<Try<Integer>> outcome = VavrInterop.toTry(TapOperations.start(work));
        pending.succeeded(ONE);
        return outcome;
    }

    @Benchmark
    public Object beginEnd() throws Exception {
        return completed(begin.begin(callback, null));
    }

    @Benchmark
    public Object beginEndAsTask() {
        return completed(ApmInterop.fromAsync(begin, end));
    }

    @Benchmark
    public Object beginEndAsEvents(InPlace events) {
        overBeginEnd.runAsync("");
        return completed(this);
    }

    @Benchmark
    public Object events(InPlace events) {
        component.runAsync(work, this);
        return completed(this);
    }

    @Benchmark
    public Object eventsAsTask(InPlace events) {
        return completed(EapInterop.fromEvent(component, component.completed(), startComponent));
    }

    @Benchmark
    public Object eventsAsBeginEnd(InPlace events) {
        return completed(EapInterop.begin(component, component.completed(), startComponent, callback, null));
    }

    @Benchmark
    public Object callbackAsTask() {
        Task<Integer> task = Callbacks.fromCallback(keepSink);
        sink.success(ONE);
        return task;
    }

    @Benchmark
    public Object futureAsTask() {
        CompletableFuture<Integer> future = new CompletableFuture<>();
        Task<Integer> task = Task.from(future);
        future.complete(ONE);
        return task;
    }

    @TearDown
    public void use(Blackhole unused) {
        unused.consume(told);
    }
}
