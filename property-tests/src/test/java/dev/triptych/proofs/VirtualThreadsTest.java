package dev.triptych.proofs;

import static org.assertj.core.api.Assertions.assertThat;

import dev.triptych.apm.AsyncDelegate;
import dev.triptych.core.Action;
import dev.triptych.core.CancellationTokenSource;
import dev.triptych.core.CompletionPort;
import dev.triptych.core.ExecutionContext;
import dev.triptych.core.ManualResetEvent;
import dev.triptych.core.SynchronizationContext;
import dev.triptych.core.ThreadPool;
import dev.triptych.core.ThrowingConsumer;
import dev.triptych.core.WaitHandle;
import dev.triptych.io.Streams;
import dev.triptych.tap.AsyncPump;
import dev.triptych.tap.Task;
import dev.triptych.tap.TaskCompletionSource;
import java.io.IOException;
import java.time.Duration;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledForJreRange;

/**
 * Each wait blocks one virtual thread, and is ended by a second. There is a single carrier, so the second runs only if the
 * first has let go of it.
 */
@EnabledForJreRange(minVersion = 25)
class VirtualThreadsTest {
    private static final ManualResetEvent INITIALIZER_MAY_END = new ManualResetEvent(false);

    /** The control: on JDK 25 a wait in a class initializer does pin. */
    private static final class Pinning {
        static {
            INITIALIZER_MAY_END.waitOne();
        }

        static void load() {}
    }

    @Test
    void noWaitOfTheLibraryPinsItsCarrier() throws IOException {
        assertThat(ChildJvm.outputOf(
                        VirtualThreadsTest.class,
                        "-Djdk.virtualThreadScheduler.parallelism=1",
                        "-Djdk.virtualThreadScheduler.maxPoolSize=1"))
                .containsExactly(
                        "join parks",
                        "result parks",
                        "timed join parks",
                        "End parks",
                        "wait handle parks",
                        "port parks",
                        "pump parks",
                        "send parks",
                        "registration parks",
                        "stream parks",
                        "control pins");
    }

    public static void main(String[] args) throws Exception {
        onTask("join", Task::join);
        onTask("result", Task::result);
        onTask("timed join", task -> task.join(Duration.ofMinutes(1)));
        onTask("End", task -> {
            AsyncDelegate<Void, Integer> call = AsyncDelegate.of(() -> task.join());
            call.endInvoke(call.beginInvoke(null, null, null));
        });
        onTask("wait handle", task -> WaitHandle.waitAny(task.asyncWaitHandle(), new ManualResetEvent(false)));
        try (var port = new CompletionPort(1)) {
            check("port", port::dequeue, () -> port.post(0, null, null));
        }
        onTask("pump", task -> AsyncPump.run(() -> task));
        onTask("send", task -> SynchronizationContext.oneAtATime().send(task::join));

        var cancellation = new CancellationTokenSource();
        var running = new ManualResetEvent(false);
        var callbackMayEnd = new ManualResetEvent(false);
        var registration = cancellation.token().register(() -> {
            running.set();
            callbackMayEnd.waitOne();
        });
        ThreadPool.queueUserWorkItem(cancellation::cancel);
        running.waitOne();
        check("registration", registration::close, callbackMayEnd::set);
        try (var rig = new Loopback()) {
            check("stream", Streams.asInputStream(rig.socket)::read, () -> rig.send((byte) 1));
        }
        check("control", () -> Pinning.load(), INITIALIZER_MAY_END::set, Duration.ofMillis(200));
    }

    private static void onTask(String name, ThrowingConsumer<Task<Integer>> wait) throws Exception {
        var source = new TaskCompletionSource<Integer>();
        check(name, () -> wait.accept(source.task()), () -> source.setResult(1));
    }

    private static void check(String name, Action wait, Action end) throws Exception {
        check(name, wait, end, Duration.ofSeconds(60));
    }

    private static void check(String name, Action wait, Action end, Duration patience) throws Exception {
        var started = new CountDownLatch(1);
        var ended = new CountDownLatch(1);
        startVirtual(() -> {
            started.countDown();
            wait.run();
            ended.countDown();
        });
        started.await();
        startVirtual(end);
        System.out.println(name + (ended.await(patience.toMillis(), TimeUnit.MILLISECONDS) ? " parks" : " pins"));
    }

    /** By name, since this is compiled for Java 17. */
    private static void startVirtual(Action body) throws ReflectiveOperationException {
        Thread.class.getMethod("startVirtualThread", Runnable.class).invoke(null, (Runnable)
                () -> ExecutionContext.run(null, body));
    }
}
