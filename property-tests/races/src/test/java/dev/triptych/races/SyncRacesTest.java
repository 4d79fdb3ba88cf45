package dev.triptych.races;

import static dev.triptych.races.Race.explore;
import static dev.triptych.races.Race.together;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.triptych.core.CancellationTokenSource;
import dev.triptych.tap.Task;
import dev.triptych.tap.sync.Channel;
import dev.triptych.tap.sync.SemaphoreSlim;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicReference;
import org.junit.jupiter.api.Test;

class SyncRacesTest {
    @Test
    void aPermitThatRacesACancelIsTakenOrKept() {
        explore(() -> {
            var semaphore = new SemaphoreSlim(0);
            var source = new CancellationTokenSource();
            var wait = new AtomicReference<Task<?>>();
            together(() -> wait.set(semaphore.waitAsync(source.token())), semaphore::release, source::cancel);
            assertTrue(wait.get().isCompleted());
            assertEquals(wait.get().isCanceled() ? 1 : 0, semaphore.currentCount());
        });
    }

    @Test
    void anItemThatRacesACancelIsReadOrKept() {
        explore(() -> {
            Channel<Integer> channel = Channel.createBounded(1);
            var source = new CancellationTokenSource();
            Task<Integer> read = channel.reader().readAsync(source.token());
            together(() -> assertTrue(channel.writer().tryWrite(7)), source::cancel);
            assertTrue(read.isCompleted());
            assertNotEquals(read.isCanceled(), channel.reader().tryRead() == null);
        });
    }

    @Test
    void onePermitAdmitsOne() {
        explore(() -> {
            var semaphore = new SemaphoreSlim(1);
            Task<?>[] waits = new Task<?>[2];
            together(() -> waits[0] = semaphore.waitAsync(), () -> waits[1] = semaphore.waitAsync());
            assertNotEquals(waits[0].isCompleted(), waits[1].isCompleted());
        });
    }

    @Test
    void aWriteThatRacesTheEndOfItsChannelIsReadOrRefused() {
        explore(() -> {
            Channel<Integer> channel = Channel.createBounded(1);
            var written = new AtomicBoolean();
            var watch = new AtomicReference<Task<Boolean>>();
            together(
                    () -> written.set(channel.writer().tryWrite(7)),
                    () -> channel.writer().tryComplete(null),
                    () -> watch.set(channel.reader().waitToReadAsync()));
            assertTrue(watch.get().isCompleted());
            assertEquals(written.get(), watch.get().join());
        });
    }
}
