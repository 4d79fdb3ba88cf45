package dev.triptych.proofs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.triptych.core.LibraryThreads;
import dev.triptych.core.Scope;
import dev.triptych.io.Engine;
import dev.triptych.tap.TapListener;
import dev.triptych.tap.TapSocket;
import dev.triptych.tap.Task;
import java.io.IOException;
import java.lang.ref.WeakReference;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Promise 9, as an application container meets it. */
class ShutdownTest {
    /** Loaded afresh, with a copy of the library. */
    public static final class Application implements Callable<Boolean> {
        @Override
        public Boolean call() throws IOException {
            TapListener listener = TapListener.bind(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0));
            Task<TapSocket> accepted = listener.acceptAsync();
            TapSocket client = TapSocket.connectAsync(listener.localAddress()).join();
            Task<Integer> read =
                    accepted.join().readAsync(ByteBuffer.allocate(1)).recover(IOException.class, closed -> 0);
            Task.delay(Duration.ofMillis(1)).join();

            return LibraryThreads.shutDown(Duration.ofMinutes(1))
                    && read.isCompleted()
                    && !client.handle().isOpen();
        }
    }

    @Test
    void afterAShutdownTheThreadsAreGoneAndTheLoaderIsCollected() throws Exception {
        WeakReference<ClassLoader> loader = runInOwnLoader();

        await().until(() -> {
            System.gc();
            return loader.refersTo(null);
        });
    }

    private static WeakReference<ClassLoader> runInOwnLoader() throws Exception {
        URL[] path = Stream.of(Application.class, Task.class, Engine.class, Scope.class)
                .map(type -> type.getProtectionDomain().getCodeSource().getLocation())
                .toArray(URL[]::new);
        try (URLClassLoader loader = new URLClassLoader(path, ClassLoader.getPlatformClassLoader())) {
            var application = (Callable<?>) loader.loadClass(Application.class.getName())
                    .getConstructor()
                    .newInstance();

            assertThat(application.call()).isEqualTo(true);
            assertThat(Thread.getAllStackTraces().keySet())
                    .noneMatch(thread -> loader.equals(thread.getContextClassLoader()));
            return new WeakReference<>(loader);
        }
    }
}
