package dev.triptych.proofs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.triptych.apm.ApmSocket;
import dev.triptych.apm.AsyncCallback;
import dev.triptych.apm.AsyncResult;
import dev.triptych.apm.IAsyncResult;
import dev.triptych.core.Action;
import dev.triptych.core.CancellationTokenSource;
import dev.triptych.core.ExecutionContext;
import dev.triptych.core.OperationCanceledException;
import dev.triptych.io.HandleClosedException;
import dev.triptych.tap.Task;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import net.jqwik.api.statistics.Statistics;

/** Promises 1 and 2 for Begin/End, while completions and readers of the flag race with Begin. */
class BeginEndPropertiesTest {
    enum Where {
        INSIDE_BEGIN,
        OTHER_THREAD_INSIDE_BEGIN,
        RACING,
        AFTER_BEGIN
    }

    enum What {
        SUCCEED,
        FAIL,
        READ_FLAG
    }

    record Move(Where where, What what, int spins) {}

    @Provide
    Arbitrary<List<Move>> moves() {
        return Combinators.combine(
                        Arbitraries.of(Where.class),
                        Arbitraries.of(What.class),
                        Arbitraries.integers().between(0, 200))
                .as(Move::new)
                .list()
                .ofMaxSize(4);
    }

    @Property(tries = 3000, seed = "20270102")
    void theCallbackRunsOnceAndTheFlagNeverChanges(
            @ForAll("moves") List<Move> moves, @ForAll @IntRange(max = 40) int depth) {
        Race race = new Race();

        IAsyncResult result = atDepth(depth, () -> race.begin(moves)).join();
        race.finish(result);

        assertThat(race.winners).hasValue(1);
        race.check(result);
        Statistics.collect(result.completedSynchronously());
        Statistics.coverage(seen ->
                List.of(true, false).forEach(flag -> seen.check(flag).percentage(share -> share > 5)));
    }

    @Property(tries = 30, seed = "20270102")
    void soItIsOnASocketWhereDataCancelAndCloseRace(@ForAll @Size(max = 100) List<Boolean> sendOrCancel)
            throws IOException {
        List<Runnable> checks = new ArrayList<>();
        try (Loopback link = new Loopback()) {
            ApmSocket socket = ApmSocket.of(link.socket);
            link.peer.setTcpNoDelay(true);
            List<Task<Void>> rivals = new ArrayList<>();
            for (boolean send : sendOrCancel) {
                CancellationTokenSource cancellation = new CancellationTokenSource();
                rivals.add(Task.run(send ? () -> link.send((byte) 1) : (Action) cancellation::cancel));
                Witness witness = new Witness();
                IAsyncResult result = witness.watch(
                        () -> socket.beginRead(ByteBuffer.allocate(1), witness, null, cancellation.token()));
                checks.add(() -> {
                    assertThat(catchThrowable(() -> socket.endRead(result)))
                            .matches(e -> e == null
                                    || e instanceof OperationCanceledException
                                    || e instanceof HandleClosedException);
                    witness.check(result);
                });
            }
            Task.whenAllVoid(rivals).join();
        }
        checks.forEach(Runnable::run);
    }

    /** Runs the body inside that many nested callbacks, or as many as the stack guard allows. */
    private static <T> Task<T> atDepth(int depth, Callable<T> body) {
        return Task.completedTask()
                .flatMap(none -> depth == 0 ? Task.fromResult(body.call()) : atDepth(depth - 1, body));
    }

    /** A callback that records every value of the flag that anyone saw, and where it ran. */
    private static class Witness implements AsyncCallback {
        final Set<Boolean> flags = ConcurrentHashMap.newKeySet();
        private final Semaphore callbacks = new Semaphore(0);
        private volatile Thread insideBegin;
        private volatile boolean ranInsideBegin;

        IAsyncResult watch(Supplier<IAsyncResult> begin) {
            insideBegin = Thread.currentThread();
            IAsyncResult result = begin.get();
            insideBegin = null;
            flags.add(result.completedSynchronously());
            return result;
        }

        @Override
        public void invoke(IAsyncResult result) {
            flags.add(result.completedSynchronously());
            ranInsideBegin = result.isCompleted() && Thread.currentThread().equals(insideBegin);
            callbacks.release();
        }

        void check(IAsyncResult result) {
            callbacks.acquireUninterruptibly();
            assertThat(callbacks.availablePermits()).as("further callbacks").isZero();
            assertThat(flags).containsExactly(result.completedSynchronously());
            assertThat(ranInsideBegin).isEqualTo(result.completedSynchronously());
        }
    }

    private static final class Race extends Witness {
        final AtomicInteger winners = new AtomicInteger();
        private final List<Task<Void>> racers = new ArrayList<>();
        private final List<Action> afterBegin = new ArrayList<>();

        IAsyncResult begin(List<Move> moves) {
            return watch(() -> AsyncResult.<String>begin(this, "Race", this, null, result -> {
                for (Move move : moves) {
                    Action action = () -> make(move, result);
                    switch (move.where()) {
                        case INSIDE_BEGIN -> action.run();
                        case OTHER_THREAD_INSIDE_BEGIN -> Task.run(action).join();
                        case RACING -> race(action);
                        case AFTER_BEGIN -> afterBegin.add(action);
                    }
                }
                afterBegin.add(() -> make(new Move(Where.AFTER_BEGIN, What.SUCCEED, 0), result));
            }));
        }

        /** Returns when the other thread is about to act, so that it meets the rest of Begin. */
        private void race(Action action) {
            AtomicBoolean running = new AtomicBoolean();
            racers.add(Task.run(() -> {
                running.set(true);
                action.run();
            }));
            while (!running.get()) {
                Thread.onSpinWait();
            }
        }

        private void make(Move move, AsyncResult<String> result) {
            for (int i = 0; i < move.spins(); i++) {
                Thread.onSpinWait();
            }
            if (move.what() == What.READ_FLAG) {
                flags.add(result.completedSynchronously());
            } else if (move.what() == What.SUCCEED
                    ? result.trySetResult("")
                    : result.trySetException(new IOException())) {
                winners.incrementAndGet();
            }
        }

        void finish(IAsyncResult result) {
            afterBegin.forEach(action -> ExecutionContext.run(null, action));
            Task.whenAllVoid(racers).join();
            assertThat(catchThrowable(() -> AsyncResult.end(this, "Race", result)))
                    .matches(e -> e == null || e instanceof IOException);
        }
    }
}
