package dev.triptych.core;

import org.jspecify.annotations.Nullable;

/**
 * What a {@link CompletionPort} carries. The port gives no meaning to any part.
 *
 * @param bytes how many bytes the operation moved
 * @param key tells the receiver which handle the packet is about
 * @param operation tells it which operation, as the {@code OVERLAPPED} does on Windows
 * @param error why the operation failed, or null if it succeeded
 */
public record CompletionPacket(
        int bytes,
        @Nullable Object key,
        @Nullable Object operation,
        @Nullable Throwable error) {}
