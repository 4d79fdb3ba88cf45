package dev.triptych.await;

import static dev.triptych.tap.Async.await;
import static org.assertj.core.api.Assertions.assertThat;

import dev.triptych.core.Scope;
import dev.triptych.core.diagnostics.Diagnostics;
import dev.triptych.tap.Task;
import dev.triptych.tap.TaskCompletionSource;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class PendingAwaitTest {
    @AutoClose
    final Scope tracking = Diagnostics.track();

    private int lineOfTheSecondAwait;

    private Task<Integer> add(Task<Integer> first, Task<Integer> second) {
        int sum = await(first);
        lineOfTheSecondAwait = new Throwable().getStackTrace()[0].getLineNumber() + 1;
        return Task.fromResult(sum + await(second));
    }

    @Test
    void theDumpNamesTheAwaitAtWhichAMethodStands() {
        var first = new TaskCompletionSource<Integer>();
        var second = new TaskCompletionSource<Integer>();
        Task<Integer> sum = add(first.task(), second.task());

        first.setResult(1);

        assertThat(Diagnostics.dumpPendingWork())
                .contains("last suspended at PendingAwaitTest.add(PendingAwaitTest.java:" + lineOfTheSecondAwait + ")");
        second.setResult(2);
        assertThat(sum.join()).isEqualTo(3);
    }
}
