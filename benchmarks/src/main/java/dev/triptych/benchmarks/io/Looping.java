package dev.triptych.benchmarks.io;

import static dev.triptych.tap.Async.await;

import dev.triptych.apm.AsyncCallback;
import dev.triptych.apm.AsyncResult;
import dev.triptych.apm.IAsyncResult;
import dev.triptych.benchmarks.micro.OperationComponent;
import dev.triptych.core.CancellationToken;
import dev.triptych.io.Operation;
import dev.triptych.tap.TapOperations;
import dev.triptych.tap.Task;
import dev.triptych.tap.TaskCompletionSource;
import java.util.function.Supplier;

/** One operation after another, in each pattern's own idiom. A view's method is the same one line that is used here. */
public enum Looping {
    TAP {
        @Override
        <T> Task<Boolean> repeat(int times, Supplier<Operation<T>> next) {
            for (int i = 0; i < times; i++) {
                await(TapOperations.start(next.get()));
            }
            return Task.fromResult(true);
        }
    },
    APM {
        @Override
        <T> Task<Boolean> repeat(int times, Supplier<Operation<T>> next) {
            BeginEndLoop<T> loop = new BeginEndLoop<>(times, next);
            loop.goOn();
            return loop.done.task();
        }
    },
    EAP {
        @Override
        <T> Task<Boolean> repeat(int times, Supplier<Operation<T>> next) {
            TaskCompletionSource<Boolean> done = new TaskCompletionSource<>();
            OperationComponent<T> component = new OperationComponent<>();
            int[] left = {times};
            component.completed().add((sender, args) -> {
                Throwable error = args.error();
                if (error != null) {
                    done.setException(error);
                } else if (--left[0] > 0) {
                    component.runAsync(next.get(), null);
                } else {
                    done.setResult(true);
                }
            });
            component.runAsync(next.get(), null);
            return done.task();
        }
    };

    abstract <T> Task<Boolean> repeat(int times, Supplier<Operation<T>> next);

    private static final class BeginEndLoop<T> implements AsyncCallback {
        final TaskCompletionSource<Boolean> done = new TaskCompletionSource<>();
        private final Supplier<Operation<T>> next;
        private int left;

        BeginEndLoop(int times, Supplier<Operation<T>> next) {
            this.left = times;
            this.next = next;
        }

        void goOn() {
            while (left-- > 0) {
                IAsyncResult result = AsyncResult.begin(this, "Step", next.get(), this, null, CancellationToken.NONE);
                if (!result.completedSynchronously()) {
                    return;
                }
                AsyncResult.end(this, "Step", result);
            }
            done.setResult(true);
        }

        @Override
        public void invoke(IAsyncResult result) {
            try {
                if (!result.completedSynchronously()) {
                    AsyncResult.end(this, "Step", result);
                    goOn();
                }
            } catch (Exception e) {
                done.setException(e);
            }
        }
    }
}
