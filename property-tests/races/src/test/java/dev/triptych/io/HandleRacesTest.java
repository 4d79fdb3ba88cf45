package dev.triptych.io;

import static dev.triptych.races.Race.explore;
import static dev.triptych.races.Race.together;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.triptych.core.CancellationToken;
import dev.triptych.core.CancellationTokenSource;
import dev.triptych.core.ObjectDisposedException;
import dev.triptych.io.driver.SocketKind;
import dev.triptych.io.loop.SteeredLoop;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

class HandleRacesTest {
    private static final class Scene {
        final FakeKernel kernel = new FakeKernel();
        final SteeredLoop steered = new SteeredLoop();
        final SocketHandle socket = new SocketHandle(
                new Engine(new Drivers(kernel, ""), EngineSettings.DEFAULT.withIoThreads(1)),
                kernel.openSocket(SocketKind.STREAM, null),
                steered.loop,
                null);
        final CancellationTokenSource cancellation = new CancellationTokenSource();

        /** Stops what the engine asked to be stopped, and runs what was queued for the loop. */
        void settle() {
            if (kernel.askedToStop.get()) {
                kernel.giveBack(false);
            }
            steered.runQueued();
        }
    }

    private static final class Read implements Completion<Integer> {
        final ByteBuffer buffer = ByteBuffer.allocate(1);
        final AtomicInteger timesTold = new AtomicInteger();
        volatile int count;

        Read start(Scene scene, CancellationToken token) {
            scene.socket.read(buffer).start(token, this);
            return this;
        }

        @Override
        public void succeeded(Integer value) {
            count = value;
            timesTold.incrementAndGet();
        }

        @Override
        public void failed(Throwable error) {
            assertTrue(error instanceof TransferCanceledException || error instanceof HandleClosedException);
            timesTold.incrementAndGet();
        }
    }

    @Test
    void aByteThatRacesACancelAndACloseIsDelivered() {
        explore(() -> {
            Scene scene = new Scene();
            Read read = new Read().start(scene, scene.cancellation.token());
            together(() -> scene.kernel.giveBack(true), scene.cancellation::cancel, scene.socket::close);
            scene.settle();
            assertEquals(List.of(1, 1, 1), List.of(read.timesTold.get(), read.count, scene.kernel.releases.get()));
        });
    }

    @Test
    void aCancelThatRacesTheStartEndsTheRead() {
        explore(() -> {
            Scene scene = new Scene();
            Read read = new Read();
            together(() -> read.start(scene, scene.cancellation.token()), scene.cancellation::cancel);
            scene.settle();
            assertEquals(1, read.timesTold.get());
        });
    }

    @Test
    void aReadThatRacesTheCloseIsRefusedOrEnds() {
        explore(() -> {
            Scene scene = new Scene();
            Read read = new Read();
            var refusals = new AtomicInteger();
            together(scene.socket::close, () -> {
                try {
                    read.start(scene, CancellationToken.NONE);
                } catch (ObjectDisposedException closed) {
                    refusals.incrementAndGet();
                }
            });
            scene.settle();
            assertEquals(List.of(1, 1), List.of(read.timesTold.get() + refusals.get(), scene.kernel.releases.get()));
        });
    }

    @Test
    void aQueuedReadThatIsCanceledAsItsTurnComesEndsOnce() {
        explore(() -> {
            Scene scene = new Scene();
            Read first = new Read().start(scene, CancellationToken.NONE);
            Read second = new Read().start(scene, scene.cancellation.token());
            together(() -> scene.kernel.giveBack(true), scene.cancellation::cancel);
            scene.settle();
            assertEquals(List.of(1, 1, 0), List.of(first.count, second.timesTold.get(), second.count));
        });
    }

    @Test
    void aLateCancelDoesNotStopTheNextRead() {
        explore(() -> {
            Scene scene = new Scene();
            Read first = new Read().start(scene, scene.cancellation.token());
            Read second = new Read().start(scene, CancellationToken.NONE);
            together(() -> scene.kernel.giveBack(true), scene.cancellation::cancel);
            scene.settle();
            assertEquals(List.of(1, 0), List.of(first.count, second.timesTold.get()));
            assertTrue(scene.kernel.holdsRead());
        });
    }
}
