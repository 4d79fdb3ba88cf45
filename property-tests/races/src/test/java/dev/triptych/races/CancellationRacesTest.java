package dev.triptych.races;

import static dev.triptych.races.Race.explore;
import static dev.triptych.races.Race.together;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.triptych.adapters.CallbackSink;
import dev.triptych.adapters.Callbacks;
import dev.triptych.core.CancellationTokenSource;
import dev.triptych.core.Scope;
import dev.triptych.tap.Task;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import org.junit.jupiter.api.Test;

class CancellationRacesTest {
    @Test
    void aTokenCallbackRunsOnceUnlessItWasUnregistered() {
        explore(() -> {
            var source = new CancellationTokenSource();
            var runs = new AtomicInteger();
            var unregistered = new AtomicBoolean();
            together(
                    () -> unregistered.set(
                            source.token().register(runs::incrementAndGet).unregister()),
                    source::cancel,
                    source::cancel);
            assertEquals(unregistered.get() ? 0 : 1, runs.get());
        });
    }

    @Test
    void noCallbackIsRunningOnceItsRegistrationIsClosed() {
        explore(() -> {
            var source = new CancellationTokenSource();
            var closed = new AtomicBoolean();
            var registration = source.token().register(() -> assertFalse(closed.get()));
            together(source::cancel, () -> {
                registration.close();
                closed.set(true);
            });
        });
    }

    @Test
    void aValueThatRacesACancelIsDeliveredOrClosed() {
        explore(() -> {
            var source = new CancellationTokenSource();
            var closes = new AtomicInteger();
            var hooks = new AtomicInteger();
            var sink = new AtomicReference<CallbackSink<Scope>>();
            Task<Scope> task = Callbacks.fromCallback(source.token(), sink::set);
            together(
                    () -> {
                        sink.get().onCancel(hooks::incrementAndGet);
                        sink.get().success(closes::incrementAndGet);
                    },
                    source::cancel);
            assertTrue(task.isCompleted());
            int expected = task.isCanceled() ? 1 : 0;
            assertEquals(List.of(expected, expected), List.of(closes.get(), hooks.get()));
        });
    }
}
