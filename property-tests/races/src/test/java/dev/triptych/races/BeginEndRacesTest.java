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
import java.util.Optional;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import org.junit.jupiter.api.Test;

class BeginEndRacesTest {
    @Test
    void aCallbackThatRacesTheReturnOfBeginRunsOnceAndSeesTheFinalFlag() {
        explore(() -> {
            var begun = new AtomicReference<AsyncResult<Integer>>();
            Runnable completeIfBegun =
                    () -> Optional.ofNullable(begun.get()).ifPresent(result -> result.trySetResult(1));
            var callbacks = new AtomicInteger();
            var inCallback = new AtomicBoolean();
            var afterBegin = new AtomicBoolean();
            AsyncCallback callback = result -> {
                callbacks.incrementAndGet();
                inCallback.set(result.completedSynchronously());
            };
            List<Runnable> deferred = new ArrayList<>();
            together(
                    () -> {
                        // As on an I/O thread. Lincheck cannot model the pool's threads, which outlive a scenario.
                        ThreadState.current().setOwnQueue(deferred::add);
                        afterBegin.set(AsyncResult.<Integer>begin(begun, "Work", callback, null, begun::set)
                                .completedSynchronously());
                    },
                    completeIfBegun::run);
            completeIfBegun.run();
            deferred.forEach(Runnable::run);
            assertEquals(1, callbacks.get());
            assertEquals(inCallback.get(), afterBegin.get());
        });
    }

    @Test
    void theFlagNeverChangesForAReaderThatRacesBegin() {
        explore(() -> together(() -> {
            boolean[] seen = new boolean[2];
            Runnable[] join = new Runnable[1];
            var reading = new CountDownLatch(1);
            IAsyncResult begun = AsyncResult.<Integer>begin("owner", "Work", null, null, result -> {
                result.trySetResult(1);
                join[0] = Race.start(() -> {
                    reading.countDown();
                    seen[0] = result.completedSynchronously();
                });
                reading.await(); // lets the reader lead
            });
            seen[1] = begun.completedSynchronously();
            join[0].run();
            assertEquals(begun.completedSynchronously(), seen[0], "what the reader saw");
            assertEquals(begun.completedSynchronously(), seen[1], "what Begin's caller saw");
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
