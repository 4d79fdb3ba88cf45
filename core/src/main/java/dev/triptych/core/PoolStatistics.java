package dev.triptych.core;

/**
 * What a {@link ThreadPool} is doing. The figures are taken one after another while it runs, so they need not add up.
 *
 * @param threads workers that exist, idle and blocked ones included
 * @param runningThreads workers in a job, and not known to be blocked
 * @param availableThreads how many more jobs could be running or blocked before the bound was reached
 * @param queueLength jobs that have not started
 */
public record PoolStatistics(int threads, int runningThreads, int availableThreads, int maxThreads, int queueLength) {}
