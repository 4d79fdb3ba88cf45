package dev.triptych.promises;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.triptych.apm.AsyncCallback;
import dev.triptych.apm.AsyncResult;
import dev.triptych.core.CancellationToken;
import dev.triptych.io.Operation;
import dev.triptych.tap.Task;
import io.vavr.collection.Vector;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Combinators;

/** Listeners that start the next operation without a thought for the stack, and Begins made at any depth. */
final class DepthMachine extends Machine {
    /** Unguarded, the longest chain would take three times as many. */
    private static final int MOST_FRAMES = 1200;

    private static final int GUARD_DEPTH = 32;

    record Chain(List<Route> routes, int length) {
        /** An async method that calls itself without suspending, which the promise leaves out. */
        boolean isOrdinaryRecursion() {
            return routes.stream().allMatch(Route.AWAIT::equals);
        }
    }

    record Begin(int depth, boolean atOnce, boolean flagReadEarly) {
        boolean isSynchronous() {
            return atOnce && !flagReadEarly && depth < GUARD_DEPTH;
        }
    }

    private final AtomicInteger steps = new AtomicInteger();
    private final AtomicLong mostFrames = new AtomicLong();
    private final List<AsyncResult<String>> results = new ArrayList<>();
    private final List<Boolean> calledBackInsideBegin = new ArrayList<>();
    private Vector<Begin> begins = Vector.empty();
    private int expectedSteps;

    static Moves<DepthMachine> moves() {
        var chains = Combinators.combine(
                        Arbitraries.of(Route.class).list().ofMinSize(1).ofMaxSize(2), Arbitraries.of(1, 40, 500))
                .as(Chain::new)
                .filter(chain -> !chain.isOrdinaryRecursion());
        var begins = Combinators.combine(
                        Arbitraries.of(0, 1, GUARD_DEPTH - 1, GUARD_DEPTH),
                        Arbitraries.of(true, false),
                        Arbitraries.of(false, true))
                .as(Begin::new);
        return Moves.of(DepthMachine::new)
                .with(1, "run", chains, DepthMachine::run)
                .with(4, "begin", begins, DepthMachine::begin)
                .with(2, "complete", Moves.CHOICE, DepthMachine::complete);
    }

    /** Promise 2. */
    void stacksStayShallowAndFlagsStayPut() {
        eventually(() -> assertEquals(expectedSteps, steps.get(), "steps run"));
        assertThat(mostFrames.get()).isLessThan(MOST_FRAMES);
        List<Boolean> synchronous = begins.map(Begin::isSynchronous).toJavaList();
        assertEquals(
                synchronous,
                results.stream().map(AsyncResult::completedSynchronously).toList(),
                "flags");
        assertEquals(synchronous, calledBackInsideBegin, "callbacks inside Begin");
    }

    private void run(Chain chain) {
        expectedSteps += chain.length();
        step(chain.routes(), chain.length());
    }

    private void step(List<Route> routes, int left) {
        Operation<String> atOnce = (token, completion) -> completion.succeeded("");
        routes.get(left % routes.size()).start(atOnce, CancellationToken.NONE, end -> {
            if (left > 1) {
                step(routes, left - 1);
            } else {
                mostFrames.accumulateAndGet(StackWalker.getInstance().walk(Stream::count), Math::max);
            }
            steps.incrementAndGet();
        });
    }

    private void begin(Begin begin) {
        begins = begins.append(begin);
        nested(begin.depth(), () -> {
                    Thread beginner = Thread.currentThread();
                    AtomicBoolean calledBackHere = new AtomicBoolean();
                    AsyncCallback callback = result -> calledBackHere.set(beginner.equals(Thread.currentThread()));
                    AsyncResult.<String>begin(this, "Work", callback, null, result -> {
                        results.add(result);
                        if (begin.atOnce()) {
                            result.trySetResult("");
                        }
                        if (begin.flagReadEarly()) {
                            assertThat(result.completedSynchronously()).isFalse();
                        }
                    });
                    return calledBackInsideBegin.add(calledBackHere.get());
                })
                .join();
    }

    private void complete(int choice) {
        onOneOf(results, choice, index -> results.get(index).trySetResult(""));
    }

    private static <T> Task<T> nested(int depth, Supplier<T> body) {
        return depth == 0 ? Task.fromResult(body.get()) : Task.completedTask().flatMap(none -> nested(depth - 1, body));
    }
}
