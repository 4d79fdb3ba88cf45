package dev.triptych.apm;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.triptych.core.ThreadPool;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ApmSequenceTest {
    private IAsyncResult beginIncrement(int value, boolean later, AsyncCallback callback, Object state) {
        return AsyncResult.<Integer>begin(this, "Increment", callback, state, result -> {
            if (later) {
                ThreadPool.queueUserWorkItem(() -> result.trySetResult(value + 1));
            } else {
                result.trySetResult(value + 1);
            }
        });
    }

    private ApmStep<Integer> countUp(int from, int to, int laterEvery) {
        if (from == to) {
            return ApmStep.done(from);
        }
        return ApmStep.call(
                (callback, state) -> beginIncrement(from, from % laterEvery == laterEvery - 1, callback, state),
                result -> AsyncResult.<Integer>end(this, "Increment", result),
                next -> countUp(next, to, laterEvery));
    }

    private int end(IAsyncResult result) {
        return AsyncResult.<Integer>end(this, "Count", result);
    }

    @Test
    void aMillionSynchronousStepsRunAsALoopInsideBegin() {
        IAsyncResult result =
                ApmSequence.begin(this, "Count", r -> {}, null, () -> countUp(0, 1_000_000, Integer.MAX_VALUE));

        assertThat(result.completedSynchronously()).isTrue();
        assertThat(end(result)).isEqualTo(1_000_000);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 50})
    void stepsThatRaceWithBeginEachRunOnce(int laterEvery) {
        assertThat(end(ApmSequence.begin(this, "Count", null, null, () -> countUp(0, 20_000, laterEvery))))
                .isEqualTo(20_000);
    }

    @Test
    void anExceptionFromAnyPartComesOutOfEnd() {
        IOException error = new IOException();
        BeginMethod later = (callback, state) -> beginIncrement(0, true, callback, state);
        List<ApmStep<Integer>> steps = List.of(
                ApmStep.call(
                        (callback, state) -> {
                            throw error;
                        },
                        result -> 0,
                        ApmStep::done),
                ApmStep.<Integer, Integer>call(
                        later,
                        result -> {
                            throw error;
                        },
                        ApmStep::done),
                ApmStep.call(later, result -> 0, zero -> {
                    throw error;
                }));

        for (ApmStep<Integer> step : steps) {
            IAsyncResult result = ApmSequence.begin(this, "Count", null, null, () -> step);
            assertThatThrownBy(() -> end(result)).isSameAs(error);
        }
    }
}
