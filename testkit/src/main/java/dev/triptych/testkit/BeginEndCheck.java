package dev.triptych.testkit;

import dev.triptych.apm.AsyncCallback;
import dev.triptych.apm.BeginMethod;
import dev.triptych.apm.EndMethod;
import dev.triptych.apm.IAsyncResult;
import dev.triptych.core.Action;
import dev.triptych.core.ManualResetEvent;
import dev.triptych.tap.Task;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/** One watched call of a Begin/End pair. */
final class BeginEndCheck implements AsyncCallback {
    private final Findings findings;
    private final EndMethod<?> end;
    private final Object state = new Object();
    private final AtomicInteger callbacks = new AtomicInteger();
    private final ManualResetEvent calledBack = new ManualResetEvent(false);
    private final Set<Boolean> flags = ConcurrentHashMap.newKeySet();
    private volatile @Nullable Thread insideBegin;
    private volatile boolean ranInsideBegin;

    BeginEndCheck(Findings findings, EndMethod<?> end) {
        this.findings = findings;
        this.end = end;
    }

    void run(BeginMethod begin, Action afterBegin) throws Exception {
        insideBegin = Thread.currentThread();
        IAsyncResult result = begin.begin(this, state);
        insideBegin = null;
        inspect(result);
        afterBegin.run();
        if (!findings.requireEnd(calledBack.waitOne(findings.patience()), "The callback never fired")) {
            return;
        }
        findings.require(
                !inspect(result) || ranInsideBegin,
                "completedSynchronously is true, but the callback did not run inside Begin on its thread.");
        findings.require(result.asyncWaitHandle().waitOne(findings.patience()), "The wait handle was never signaled.");
        Task<?> ended = Task.runAsync(() -> Task.fromResult(end.end(result)));
        findings.requireEnd(ended.asyncWaitHandle().waitOne(findings.patience()), "End did not return");
        findings.requireCanceledIfAsked(ended.exception() == null && ended.isCanceled());
    }

    @Override
    public void invoke(IAsyncResult result) {
        findings.require(callbacks.incrementAndGet() == 1, "The callback fired more than once.");
        findings.require(result.isCompleted(), "The callback fired before isCompleted was true.");
        ranInsideBegin = Thread.currentThread().equals(insideBegin);
        inspect(result);
        calledBack.set();
    }

    /** Returns the flag. */
    private boolean inspect(IAsyncResult result) {
        boolean flag = result.completedSynchronously();
        flags.add(flag);
        findings.require(flags.size() == 1, "completedSynchronously changed between two reads.");
        findings.require(
                result.asyncState() == state, "The state was lost: asyncState is not what was passed to Begin.");
        return flag;
    }
}
