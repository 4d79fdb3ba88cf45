package dev.triptych.core;

import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;

/**
 * Tells, from outside, whether a thread is blocked rather than computing. The thread calls {@link #noteProgress}
 * between jobs, and one watcher calls the rest.
 */
final class BlockProbe {
    private static final List<String> BLOCKING_NATIVES =
            List.of("sun.nio.", "java.net.", "java.io.", "java.lang.Process");

    /** Taking a stack trace stops the JVM for a moment, so a long job is sampled at most once in this many looks. */
    private static final int SAMPLE_INTERVAL = 32;

    private final Thread thread;
    private final AtomicInteger jobs = new AtomicInteger();
    private int jobsAtLastLook;
    private int looksAtThisJob;
    private boolean inSystemCall;

    BlockProbe(Thread thread) {
        this.thread = thread;
    }

    void noteProgress() {
        jobs.setRelease(jobs.getPlain() + 1);
    }

    boolean hasProgressed() {
        return jobs.get() != jobsAtLastLook;
    }

    /** Whether the thread is in the same job as at the last look, and is waiting for something. */
    boolean isBlocked() {
        if (hasProgressed()) {
            jobsAtLastLook = jobs.get();
            looksAtThisJob = 0;
            inSystemCall = false;
            return false;
        }
        if (thread.getState() != Thread.State.RUNNABLE) {
            return true;
        }
        looksAtThisJob++;
        if (Integer.bitCount(looksAtThisJob) == 1 || looksAtThisJob % SAMPLE_INTERVAL == 0) {
            inSystemCall = isInSystemCall();
        }
        return inSystemCall;
    }

    /** Java calls a thread runnable even while it sits in a blocking read, so only its top frame can tell. */
    private boolean isInSystemCall() {
        StackTraceElement[] stack = thread.getStackTrace();
        return stack.length > 0
                && stack[0].isNativeMethod()
                && BLOCKING_NATIVES.stream().anyMatch(stack[0].getClassName()::startsWith);
    }
}
