package dev.triptych.races;

import static dev.triptych.races.Race.explore;
import static dev.triptych.races.Race.together;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.triptych.adapters.ApmInterop;
import dev.triptych.apm.AsyncCallback;
import dev.triptych.apm.AsyncResult;
import dev.triptych.apm.IAsyncResult;
import dev.triptych.core.WaitHandle;
import dev.triptych.core.runtime.ThreadState;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BeginEndRacesTest {
    /** Begins an operation whose rival starts inside Begin, and returns the flag as Begin's caller first read it. */
    private static boolean beginAgainst(
            boolean rivalLeads,
            AsyncCallback callback,
            Consumer<AsyncResult<Integer>> start,
            Consumer<AsyncResult<Integer>> rival) {
        // As on an I/O thread. Lincheck cannot model the pool's threads, which outlive a scenario.
        List<Runnable> deferred = new ArrayList<>();
        ThreadState.current().setOwnQueue(deferred::add);
        Runnable[] join = new Runnable[1];
        var racing = new CountDownLatch(rivalLeads ? 1 : 0);
        IAsyncResult begun = AsyncResult.<Integer>begin("owner", "Work", callback, null, result -> {
            start.accept(result);
            join[0] = Race.start(() -> {
                racing.countDown();
                rival.accept(result);
            });
            racing.await();
        });
        boolean flag = begun.completedSynchronously();
        join[0].run();
        deferred.forEach(Runnable::run);
        assertEquals(flag, begun.completedSynchronously());
        return flag;
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aCallbackThatRacesTheReturnOfBeginRunsOnceAndSeesTheFinalFlag(boolean rivalLeads) {
        explore(() -> together(() -> {
            List<Boolean> seen = new ArrayList<>();
            boolean flag = beginAgainst(
                    rivalLeads,
                    result -> seen.add(result.completedSynchronously()),
                    result -> {},
                    result -> result.trySetResult(1));
            assertEquals(List.of(flag), seen);
        }));
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void theFlagNeverChangesForAReaderThatRacesBegin(boolean rivalLeads) {
        explore(() -> together(() -> {
            var seen = new AtomicBoolean();
            boolean flag = beginAgainst(
                    rivalLeads,
                    null,
                    result -> result.trySetResult(1),
                    result -> seen.set(result.completedSynchronously()));
            assertEquals(flag, seen.get());
        }));
    }

    @Test
    void endAndTheWaitHandleBothSeeACompletion() {
        explore(() -> {
            var begun = new AtomicReference<AsyncResult<Integer>>();
            IAsyncResult result = AsyncResult.<Integer>begin(begun, "Work", null, null, begun::set);
            together(
                    () -> assertEquals(7, AsyncResult.<Integer>end(begun, "Work", result)),
                    () -> {
                        result.asyncWaitHandle().waitOne();
                        assertTrue(result.isCompleted());
                    },
                    () -> begun.get().trySetResult(7));
        });
    }

    @Test
    void everyoneGetsTheSameWaitHandle() {
        explore(() -> {
            IAsyncResult result = AsyncResult.begin("owner", "Work", null, null, pending -> {});
            WaitHandle[] seen = new WaitHandle[2];
            together(() -> seen[0] = result.asyncWaitHandle(), () -> seen[1] = result.asyncWaitHandle());
            assertSame(seen[0], seen[1]);
        });
    }

    @Test
    void fromAsyncCallsEndOnceWhenTheCallbackRacesBegin() {
        explore(() -> {
            IAsyncResult finished = AsyncResult.begin("owner", "Work", null, null, result -> result.trySetResult(1));
            var callback = new AtomicReference<AsyncCallback>();
            var ends = new AtomicInteger();
            together(
                    () -> ApmInterop.fromAsync(
                            (given, state) -> {
                                callback.set(given);
                                return finished;
                            },
                            result -> ends.incrementAndGet()),
                    () -> {
                        if (callback.get() != null) {
                            callback.get().invoke(finished);
                        }
                    });
            assertEquals(1, ends.get());
        });
    }
}
