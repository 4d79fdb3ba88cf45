package dev.triptych.apm;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** What a result says of itself, before and after its outcome. */
class PendingResultTest {
    private final List<AsyncResult<String>> begun = new ArrayList<>();

    private IAsyncResult beginWork(AsyncCallback callback, Object state) {
        return AsyncResult.<String>begin("the owner", "Work", callback, state, begun::add);
    }

    @Test
    void onlyTheFirstOutcomeIsTaken() {
        IAsyncResult result = beginWork(null, null);
        assertThat(result.isCompleted()).isFalse();
        assertThat(result).hasToString("the pending result of beginWork on the owner");

        assertThat(begun.get(0).trySetResult("first")).isTrue();
        assertThat(begun.get(0).trySetException(new IOException())).isFalse();
        assertThat(begun.get(0).trySetResult("second")).isFalse();

        assertThat(result.isCompleted()).isTrue();
        assertThat(result).hasToString("the result of beginWork on the owner");
    }

    @Test
    void aFailureIsAnOutcomeToo() {
        IAsyncResult result = beginWork(null, null);
        assertThat(begun.get(0).trySetException(new IOException("lost"))).isTrue();
        assertThatThrownBy(() -> AsyncResult.end("the owner", "Work", result)).hasMessage("lost");
    }

    @Test
    void withNoCallbackAResultThatIsCompleteInBeginIsSynchronous() {
        assertThat(AsyncResult.<String>begin(this, "Work", null, null, result -> result.trySetResult(""))
                        .completedSynchronously())
                .isTrue();
    }

    @Test
    void aSequenceWaitsOnItsCurrentCallAndThenLetsGoOfIt() {
        for (boolean fails : List.of(false, true)) {
            AsyncResult<?> whole = (AsyncResult<?>) ApmSequence.<String>begin(
                    this,
                    "Whole",
                    null,
                    null,
                    () -> ApmStep.call(
                            this::beginWork,
                            result -> AsyncResult.<String>end("the owner", "Work", result),
                            ApmStep::done));
            AsyncResult<String> inner = begun.remove(0);
            assertThat(whole.awaited()).isSameAs(inner);

            assertThat(fails ? inner.trySetException(new IOException()) : inner.trySetResult(""))
                    .isTrue();

            assertThat(whole.awaited()).isNull();
            assertThat(catchThrowable(() -> AsyncResult.end(this, "Whole", whole)) != null)
                    .isEqualTo(fails);
        }
    }
}
