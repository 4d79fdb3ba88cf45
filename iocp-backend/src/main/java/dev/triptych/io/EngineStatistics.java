package dev.triptych.io;

/**
 * What an {@link Engine} is doing. The figures are taken one after another while it runs, so they need not add up.
 *
 * @param threads I/O threads that exist, idle spares included
 * @param availableThreads how many more callbacks could keep a thread before a loop had to wait
 * @param queueLength completions and events that wait for an I/O thread
 * @param pendingOperations operations that could not finish at once, and have not finished
 * @param nativeBytes native memory that a native driver is using; not the few spare blocks that it keeps
 * @param nativeDescriptors sockets, files and pipes that a native driver has open
 */
public record EngineStatistics(
        int threads,
        int availableThreads,
        int queueLength,
        long pendingOperations,
        int openHandles,
        long nativeBytes,
        int nativeDescriptors) {}
