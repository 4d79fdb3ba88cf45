package dev.triptych.usage;

import static dev.triptych.core.diagnostics.Diagnostics.dumpPendingWork;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.triptych.adapters.TaskToAsyncResult;
import dev.triptych.apm.AsyncResult;
import dev.triptych.apm.IAsyncResult;
import dev.triptych.core.Scope;
import dev.triptych.core.diagnostics.Diagnostics;
import dev.triptych.eap.AsyncOperation;
import dev.triptych.eap.AsyncOperationManager;
import dev.triptych.tap.Task;
import dev.triptych.tap.TaskCompletionSource;
import java.io.IOException;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** The dump on each pattern's real operations. This package is not the library's, so its lines count as a user's. */
class PendingPatternsTest {
    private final Scope tracking = Diagnostics.track();

    @AfterEach
    void stopTracking() {
        tracking.close();
    }

    @Test
    void aTaskIsNamedForTheCallThatMadeIt() {
        var source = new TaskCompletionSource<Integer>();
        Task<Integer> mapped = source.task().map(n -> n + 1);

        assertThat(dumpPendingWork())
                .containsPattern(
                        "Task.map #\\d+, .* at PendingPatternsTest.aTaskIsNamed\\w+\\(PendingPatternsTest.java:\\d+\\)\n"
                                + "    waits for new TaskCompletionSource #");
        source.setResult(1);
        assertThat(mapped.join()).isEqualTo(2);
        assertThat(dumpPendingWork()).doesNotContain("Task.map");
    }

    @Test
    void aForgottenEndIsCalledOutEvenIfTheOperationFailed() {
        IAsyncResult read = AsyncResult.begin(this, "Read", null, null, result -> result.failed(new IOException()));
        assertThat(dumpPendingWork()).contains("End was never called", "AsyncResult.begin #");

        assertThatIOException().isThrownBy(() -> AsyncResult.end(this, "Read", read));
        assertThat(dumpPendingWork()).doesNotContain("AsyncResult.begin");
    }

    @Test
    void aBeginThatThrowsOwesNoEnd() {
        assertThatIllegalStateException()
                .isThrownBy(() -> AsyncResult.begin(this, "Read", null, null, result -> {
                    throw new IllegalStateException();
                }));

        assertThat(dumpPendingWork()).doesNotContain("AsyncResult.begin");
    }

    @Test
    void aTaskBehindBeginAndEndOwesAnEndToo() {
        var source = new TaskCompletionSource<Integer>();
        IAsyncResult result = TaskToAsyncResult.begin(source.task(), null, null);
        source.setResult(1);
        assertThat(dumpPendingWork()).contains("End was never called");

        assertThat(TaskToAsyncResult.end(result, Integer.class)).isEqualTo(1);
        assertThat(dumpPendingWork()).doesNotContain("TaskToAsyncResult.begin");
    }

    @Test
    void anEventOperationIsPendingUntilItCompletes() {
        AsyncOperation operation = AsyncOperationManager.createOperation(null);
        assertThat(dumpPendingWork()).contains("AsyncOperationManager.createOperation #");

        operation.operationCompleted();
        assertThat(dumpPendingWork()).doesNotContain("createOperation");
    }
}
