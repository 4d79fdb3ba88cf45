package dev.triptych.await;

import static dev.triptych.tap.Async.await;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import com.sun.management.ThreadMXBean;
import dev.triptych.proofs.ChildJvm;
import dev.triptych.tap.Task;
import dev.triptych.tap.TaskCompletionSource;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Heap, stack and allocation, each in a JVM of its own. */
class ScaleTest {
    static final class LongLoop {
        private static TaskCompletionSource<Integer> next;

        static Task<Long> count() {
            long sum = 0;
            for (int i = 0; i < 10_000_000; i++) {
                next = new TaskCompletionSource<>();
                sum += await(next.task());
            }
            return Task.fromResult(sum);
        }

        public static void main(String[] args) {
            Task<Long> loop = count();
            while (!loop.isCompleted()) {
                next.setResult(1);
            }
            System.out.println(loop.join());
        }
    }

    @Test
    void tenMillionSuspensionsRunInASmallHeap() throws IOException {
        assertThat(ChildJvm.outputOf(LongLoop.class, "-Xmx16m", "-Xss256k")).containsExactly("10000000");
    }

    static final class LongChain {
        static Task<Integer> increment(Task<Integer> last) {
            return Task.fromResult(await(last) + 1);
        }

        private static Task<Integer> chainFrom(Task<Integer> root) {
            return Stream.iterate(root, LongChain::increment)
                    .skip(1_000_000)
                    .findFirst()
                    .orElseThrow();
        }

        public static void main(String[] args) {
            TaskCompletionSource<Integer> succeeding = new TaskCompletionSource<>();
            Task<Integer> last = chainFrom(succeeding.task());
            succeeding.setResult(0);
            System.out.println(last.join());

            TaskCompletionSource<Integer> failing = new TaskCompletionSource<>();
            last = chainFrom(failing.task());
            failing.setException(new IOException());
            System.out.println(catchThrowable(last::join).getStackTrace().length);
        }
    }

    @Test
    void aMillionMethodsEachAwaitingTheLastFinishOnASmallStack() throws IOException {
        assertThat(ChildJvm.outputOf(LongChain.class, "-Xss256k")).containsExactly("1000000", "2");
    }

    static final class NeverSuspends {
        static Task<Integer> pass(Task<Integer> ready, long wide) {
            return await(ready) + wide + await(ready) > 0 ? ready : null;
        }

        public static void main(String[] args) {
            ThreadMXBean meter = (ThreadMXBean) ManagementFactory.getThreadMXBean();
            Task<Integer> ready = pass(Task.fromResult(1), 0);
            long before = meter.getCurrentThreadAllocatedBytes();
            for (int i = 0; i < 100_000; i++) {
                pass(ready, i);
            }
            System.out.println((meter.getCurrentThreadAllocatedBytes() - before) / 100_000);
        }
    }

    @Test
    void aMethodThatNeverSuspendsAllocatesNothingEvenInTheInterpreter() throws IOException {
        assertThat(ChildJvm.outputOf(NeverSuspends.class, "-Xint")).containsExactly("0");
    }
}
