package dev.triptych.tap.sync;

import dev.triptych.core.CancellationToken;
import dev.triptych.tap.Task;
import org.jspecify.annotations.Nullable;

/** The side of a {@link Channel} that adds items. */
public interface ChannelWriter<T> {
    /** Adds the item if there is room now and the channel is not completed. */
    boolean tryWrite(T item);

    default Task<@Nullable Void> writeAsync(T item) {
        return writeAsync(item, CancellationToken.NONE);
    }

    /** Adds the item when there is room. If the channel is completed first, faults with {@link ChannelClosedException}. */
    Task<@Nullable Void> writeAsync(T item, CancellationToken token);

    default Task<Boolean> waitToWriteAsync() {
        return waitToWriteAsync(CancellationToken.NONE);
    }

    /**
     * Gives true when there is room, though another writer may take it first. Once the channel is completed it gives
     * false, or fails with the error that it was completed with.
     */
    Task<Boolean> waitToWriteAsync(CancellationToken token);

    /** Says that no more items will come, unless that has been said. Readers get those already added, and then the error. */
    boolean tryComplete(@Nullable Throwable error);

    default void complete() {
        complete(null);
    }

    /** Like {@link #tryComplete}, and throws {@link ChannelClosedException} if the channel is completed already. */
    default void complete(@Nullable Throwable error) {
        if (!tryComplete(error)) {
            throw new ChannelClosedException(null);
        }
    }
}
