package dev.triptych.adapters;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.triptych.apm.AsyncCallback;
import dev.triptych.apm.IAsyncResult;
import dev.triptych.core.ManualResetEvent;
import dev.triptych.core.WaitHandle;
import dev.triptych.tap.Task;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FromAsyncTest {
    private final AtomicInteger ends = new AtomicInteger();

    /** A hand-written result whose flag gives the listed answers, one for each read. */
    private static IAsyncResult lying(boolean... answers) {
        AtomicInteger reads = new AtomicInteger();
        return new IAsyncResult() {
            @Override
            public Object asyncState() {
                return null;
            }

            @Override
            public WaitHandle asyncWaitHandle() {
                return new ManualResetEvent(true);
            }

            @Override
            public boolean isCompleted() {
                return true;
            }

            @Override
            public boolean completedSynchronously() {
                return answers[reads.getAndIncrement() % answers.length];
            }
        };
    }

    @ParameterizedTest
    @CsvSource({
        "true,false,true",
        "false,true,true",
        "true,true,true",
        "true,false,false",
        "false,true,false",
        "false,false,false"
    })
    void endIsCalledOnceWhateverTheFlagSaysAndHoweverOftenTheCallbackFires(
            boolean first, boolean second, boolean insideBegin) throws Exception {
        IAsyncResult result = lying(first, second);
        AtomicReference<AsyncCallback> given = new AtomicReference<>();

        Task<Integer> task = ApmInterop.fromAsync(
                (callback, state) -> {
                    given.set(callback);
                    if (insideBegin) {
                        callback.invoke(result);
                    }
                    return result;
                },
                r -> ends.incrementAndGet());
        if (!insideBegin) {
            given.get().invoke(result);
        }
        assertThat(task.isCompleted()).isTrue();
        given.get().invoke(result);

        assertThat(ends).hasValue(1);
    }

    @Test
    void whatBeginThrowsComesOutAtTheCall() {
        IOException error = new IOException();

        assertThatThrownBy(() -> ApmInterop.fromAsync(
                        (callback, state) -> {
                            throw error;
                        },
                        r -> 1))
                .isSameAs(error);
    }

    @Test
    void aFinishedTaskAsBeginEndCallsBackOnceInsideBegin() {
        List<IAsyncResult> callbacks = new ArrayList<>();

        IAsyncResult result = TaskToAsyncResult.begin(Task.fromResult(7), callbacks::add, "state");

        assertThat(callbacks).containsExactly(result);
        assertThat(result.completedSynchronously()).isTrue();
        assertThat(result.asyncState()).isEqualTo("state");
        assertThat(result.asyncWaitHandle().waitOne(Duration.ZERO)).isTrue();
        assertThat(TaskToAsyncResult.<Integer>end(result))
                .isEqualTo(TaskToAsyncResult.end(result, Integer.class))
                .isEqualTo(7);
    }

    @Test
    void endNamesAForeignResultAndAWrongType() {
        IAsyncResult result = TaskToAsyncResult.begin(Task.fromResult(7), null, null);

        assertThatThrownBy(() -> TaskToAsyncResult.end(lying(true)))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageContaining("TaskToAsyncResult.begin");
        assertThatThrownBy(() -> TaskToAsyncResult.end(result, String.class))
                .isInstanceOf(IllegalArgumentException.class);
    }
}
