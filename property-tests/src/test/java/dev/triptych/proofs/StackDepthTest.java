package dev.triptych.proofs;

import static org.assertj.core.api.Assertions.assertThat;

import dev.triptych.adapters.ApmInterop;
import dev.triptych.adapters.TaskToAsyncResult;
import dev.triptych.apm.ApmSocket;
import dev.triptych.apm.AsyncCallback;
import dev.triptych.apm.IAsyncResult;
import dev.triptych.core.ErrorHandler;
import dev.triptych.tap.Task;
import dev.triptych.tap.TaskCompletionSource;
import dev.triptych.tap.TaskContinuationOptions;
import dev.triptych.tap.TaskScheduler;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

/** Promise 2, in a JVM of its own where every thread, the library's too, has a 256 KiB stack. */
class StackDepthTest {
    private static final int MILLION = 1_000_000;

    @Test
    void nothingOverflowsASmallStack() throws Exception {
        assertThat(ChildJvm.outputOf(StackDepthTest.class, "-Xss256k"))
                .containsExactlyElementsOf(scenarios().keySet().stream()
                        .map(name -> name + " " + MILLION)
                        .toList());
    }

    public static void main(String[] args) {
        ErrorHandler.install(error -> System.out.println(error));
        scenarios()
                .forEach((name, scenario) -> System.out.println(name + " "
                        + Task.runAsync(scenario)
                                .waitAsync(Duration.ofMinutes(1))
                                .join()));
    }

    private static Map<String, Callable<Task<Integer>>> scenarios() {
        TaskScheduler direct = TaskScheduler.of(Runnable::run);
        Map<String, Callable<Task<Integer>>> all = new LinkedHashMap<>();
        all.put("reads", StackDepthTest::readFromEachCallback);
        all.put("recursion", () -> countFrom(0));
        all.put("map", () -> chain(task -> task.map(x -> x + 1)));
        all.put("flatMap", () -> chain(task -> task.flatMap(x -> Task.fromResult(x + 1))));
        all.put("continueWith", () -> chain(task -> task.continueWith(t -> t.join() + 1)));
        all.put(
                "synchronous",
                () -> chain(
                        task -> task.continueWith(t -> t.join() + 1, TaskContinuationOptions.EXECUTE_SYNCHRONOUSLY)));
        all.put("direct executor", () -> chain(task -> task.continueWith(t -> t.join() + 1, direct)));
        all.put("unwrap", () -> chain(task -> Task.unwrap(task.map(x -> Task.fromResult(x + 1)))));
        all.put("whenAny", () -> chain(task -> Task.whenAny(task).map(t -> t.join() + 1)));
        all.put("whenAll", () -> chain(task -> Task.whenAll(task).map(values -> values.get(0) + 1)));
        all.put(
                "future",
                () -> chain(task -> Task.from(task.toCompletableFuture().thenApply(x -> x + 1))));
        all.put(
                "adapters",
                () -> chain(task -> ApmInterop.fromAsync(
                        (callback, state) -> TaskToAsyncResult.begin(task, callback, state),
                        r -> TaskToAsyncResult.<Integer>end(r) + 1)));
        return all;
    }

    private static Task<Integer> chain(Function<Task<Integer>, Task<Integer>> link) {
        TaskCompletionSource<Integer> root = new TaskCompletionSource<>();
        Task<Integer> last = root.task();
        for (int i = 0; i < MILLION; i++) {
            last = link.apply(last);
        }
        root.setResult(0);
        return last;
    }

    private static Task<Integer> countFrom(int count) {
        return count == MILLION
                ? Task.fromResult(count)
                : Task.fromResult(count + 1).flatMap(StackDepthTest::countFrom);
    }

    /** Gives the number of bytes that arrived in their right place. */
    private static Task<Integer> readFromEachCallback() {
        Loopback link = new Loopback();
        byte[] data = Rig.randomBytes(MILLION);
        link.sendAll(data);
        ApmSocket socket = ApmSocket.of(link.socket);
        ByteBuffer one = ByteBuffer.allocate(1);
        TaskCompletionSource<Integer> done = new TaskCompletionSource<>();
        socket.beginRead(
                one,
                new AsyncCallback() {
                    private int count;

                    @Override
                    public void invoke(IAsyncResult result) throws IOException {
                        if (socket.endRead(result) > 0 && one.get(0) == data[count]) {
                            count++;
                            socket.beginRead(one.clear(), this, null);
                        } else {
                            socket.close();
                            done.setResult(count);
                        }
                    }
                },
                null);
        return done.task();
    }
}
