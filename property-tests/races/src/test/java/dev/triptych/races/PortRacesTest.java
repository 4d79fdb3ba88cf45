package dev.triptych.races;

import static dev.triptych.races.Race.explore;
import static dev.triptych.races.Race.together;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.triptych.core.Action;
import dev.triptych.core.CompletionPort;
import dev.triptych.core.ObjectDisposedException;
import dev.triptych.tap.TaskCompletionSource;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

/** A lost wake-up leaves a thread waiting, which Lincheck reports as a hang. */
class PortRacesTest {
    private static CompletionPort port(int concurrency) {
        CompletionPort port = new CompletionPort(concurrency);
        Internals.silenceWatch(port, "watch");
        Internals.set(Internals.get(port, "packets"), "backOffSpins", 1); // Lincheck calls a long loop a hang
        return port;
    }

    @Test
    void aPostThatRacesADequeueIsReceived() {
        explore(() -> {
            CompletionPort port = port(1);
            together(
                    () -> port.post(7, null, null),
                    () -> assertEquals(7, port.dequeue().bytes()));
        });
    }

    @Test
    void aPostThatRacesTheRunningThreadAsItGoesToWaitIsReceived() {
        explore(() -> together(() -> {
            CompletionPort port = port(1);
            port.post(1, null, null);
            port.dequeue();
            var posting = new CountDownLatch(1);
            Runnable join = Race.start(() -> {
                posting.countDown();
                port.post(2, null, null);
            });
            posting.await(); // lets the poster lead
            assertEquals(2, port.dequeue().bytes());
            join.run();
        }));
    }

    @Test
    void aThreadThatLeavesAsAPostArrivesMakesRoomForIt() {
        explore(() -> together(() -> {
            CompletionPort port = port(1);
            port.post(1, null, null);
            port.dequeue();
            Runnable join = Race.start(() -> {
                port.post(2, null, null);
                assertEquals(2, port.dequeue().bytes());
            });
            port.leave();
            join.run();
        }));
    }

    @Test
    void noMoreThreadsRunThanTheConcurrencyValue() {
        explore(() -> {
            CompletionPort port = port(1);
            port.post(1, null, null);
            port.post(2, null, null);
            var running = new AtomicInteger();
            var sum = new AtomicInteger();
            Action worker = () -> {
                sum.addAndGet(port.dequeue().bytes());
                assertEquals(1, running.incrementAndGet());
                running.decrementAndGet();
                port.leave();
            };
            together(worker, worker);
            assertEquals(3, sum.get());
        });
    }

    @Test
    void aSecondThreadWaitsUntilTheFirstLeaves() {
        explore(() -> together(() -> {
            CompletionPort port = port(1);
            port.post(1, null, null);
            port.post(2, null, null);
            port.dequeue();
            var leaving = new AtomicBoolean();
            var dequeuing = new CountDownLatch(1);
            Runnable join = Race.start(() -> {
                dequeuing.countDown();
                port.dequeue();
                assertTrue(leaving.get());
            });
            dequeuing.await(); // lets the second thread lead
            leaving.set(true);
            port.leave();
            join.run();
        }));
    }

    @Test
    void aThreadThatBlocksMakesRoomForAnother() {
        explore(() -> {
            CompletionPort port = port(1);
            port.post(1, null, null);
            port.post(2, null, null);
            var second = new TaskCompletionSource<Integer>();
            Action worker = () -> {
                if (port.dequeue().bytes() == 1) {
                    second.task().join();
                } else {
                    second.setResult(2);
                }
                port.leave();
            };
            together(worker, worker);
            assertEquals(0, port.runningThreads());
        });
    }

    @Test
    void closingEndsAWaitThatRacesIt() {
        explore(() -> {
            CompletionPort port = port(1);
            together(port::close, () -> assertThrows(ObjectDisposedException.class, port::dequeue));
        });
    }
}
