package dev.triptych.tap.sync;

import dev.triptych.core.CancellationToken;
import dev.triptych.tap.Task;
import org.jspecify.annotations.Nullable;

/** The side of a {@link Channel} that takes items. */
public interface ChannelReader<T> {
    /** The oldest item, or null if there is none now. */
    @Nullable
    T tryRead();

    default Task<T> readAsync() {
        return readAsync(CancellationToken.NONE);
    }

    /** The oldest item. It faults with {@link ChannelClosedException} once the channel is completed and empty. */
    Task<T> readAsync(CancellationToken token);

    default Task<Boolean> waitToReadAsync() {
        return waitToReadAsync(CancellationToken.NONE);
    }

    /**
     * Gives true when there is an item, though another reader may get it first. Once the channel is completed and empty
     * it gives false, or fails with the error that it was completed with.
     */
    Task<Boolean> waitToReadAsync(CancellationToken token);

    /** How many items the channel holds. */
    int count();

    /** Completes, with the writer's error if any, once the channel is completed and empty. */
    Task<@Nullable Void> completion();
}
