package dev.triptych.tour;

import static org.assertj.core.api.Assertions.assertThat;

import dev.triptych.io.Engine;
import dev.triptych.io.SocketSettings;
import dev.triptych.tap.TapListener;
import dev.triptych.tap.TapSocket;
import dev.triptych.tap.Task;
import dev.triptych.tour.timeline.RecordingReader;
import dev.triptych.tour.timeline.Step;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CountDownLatch;
import javax.management.ObjectName;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Records
class EngineDiagnosticsTest {
    private static final InetSocketAddress LOOPBACK = new InetSocketAddress(InetAddress.getLoopbackAddress(), 0);

    @Test
    void aSpareThatTakesOverALoopIsRecorded(@TempDir Path folder) throws Exception {
        Path recording = Recordings.of(folder.resolve("run.jfr"), "user", () -> {
            try (Engine engine = Engine.create(1);
                    var listener = TapListener.bind(LOOPBACK, SocketSettings.DEFAULT.withEngine(engine));
                    Socket first = new Socket();
                    Socket second = new Socket()) {
                CountDownLatch onLoop = new CountDownLatch(1);
                Task<TapSocket> keepsTheLoop = listener.acceptAsync().map(accepted -> {
                    Task<TapSocket> next = listener.acceptAsync();

                    onLoop.countDown();
                    return next.join();
                });
                first.connect(listener.localAddress());
                onLoop.await();
                second.connect(listener.localAddress());
                keepsTheLoop.join();
            } catch (IOException | InterruptedException e) {
                throw new AssertionError(e);
            }
        });

        List<Step> steps = RecordingReader.read(recording, false).steps();
        Step keeper = steps.stream()
                .filter(step -> step.kind().equals("Continuation"))
                .findFirst()
                .orElseThrow();
        assertThat(steps)
                .filteredOn(step -> step.kind().equals("ThreadAdded") && step.threadId() != keeper.threadId())
                .extracting(Step::label)
                .contains("an I/O loop");
    }

    public static void main(String[] args) throws Exception {
        System.setProperty("triptych.jmx", "true");
        Engine.shared().close();
        try (TapListener listener = TapListener.bind(LOOPBACK)) {
            Objects.requireNonNull(listener.acceptAsync());
            System.out.print(ManagementFactory.getPlatformMBeanServer()
                    .getAttribute(new ObjectName("dev.triptych:name=engine"), "pendingOperations"));
        }
    }

    @Test
    void theEngineBeanFollowsTheSharedEngine() throws Exception {
        assertThat(Run.ofMain(EngineDiagnosticsTest.class).getInputStream()).hasContent("1");
    }
}
